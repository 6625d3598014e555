package ogre_test

import (
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/bot"
)

func init() { ogre.NewBot = bot.Perfect }
