package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/schloorp/schloorp/cmd/internal/app"
	"github.com/schloorp/schloorp/cmd/internal/games"
)

func TestASeedIsTakenAsItIsTypedOrPasted(t *testing.T) {
	for _, text := range []string{"7104", "7 104 ", "7,104", "7104.", "7.104", "7'104", "7\u202f104", "７１０４。", "“7104”,", "\u200b7104)\r\n"} {
		if n, err := parseNumber(text); n != 7104 || err != nil {
			t.Errorf("%q is %d, %v", text, n, err)
		}
	}
	for _, text := range []string{"", "7.5", "-7104", ".7104", "71,04", "7104x", "7,104,2", "18446744073709551616"} {
		if n, err := parseNumber(text); err == nil {
			t.Errorf("%q is taken for %d", text, n)
		}
	}
	inEmptyHome(t)
	const play = "monsta --headless --ticks 9 "
	if got, want := result(t, play+"--seed 7,104 --difficulty expert."), result(t, play+"--seed 7104 --difficulty expert"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func FuzzNumber(f *testing.F) {
	f.Add("7,104.")
	f.Fuzz(func(t *testing.T, text string) {
		if n, err := parseNumber(text); err == nil {
			if again, err := parseNumber(fmt.Sprint(n)); again != n || err != nil {
				t.Errorf("%q is %d, which is %d, %v", text, n, again, err)
			}
		}
	})
}

func TestEverySwitchThatIsGivenAValueSaysWhatItTakes(t *testing.T) {
	for _, cmd := range family(commands(new(app.App))) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if flag.NoOptDefVal == "" {
				return
			}
			line := strings.TrimPrefix(cmd.CommandPath(), "schloorp") + " --" + flag.Name + "=2026-11-02"
			if o := schloorp(line, ""); o.status != exitUsage || !strings.Contains(o.stderr, "--"+flag.Name+" takes no value") {
				t.Errorf("%s: got %+v", line, o)
			}
		})
	}
}

func TestADayAfterDailyIsToldWhatTheFlagTakes(t *testing.T) {
	for _, game := range []string{"deeps", "monsta", "monstb"} {
		if o := schloorp(game+" --daily 2026-11-02", ""); o.status != exitUsage || !strings.Contains(o.stderr, "--seed 20261102") {
			t.Errorf("%s: got %+v", game, o)
		}
	}
}

func TestCheckAndTheGamePassOverTheSameFiles(t *testing.T) {
	inEmptyHome(t)
	level := games.Describe("ogre").Levels.Builtin()[0].Text
	write(t, "mine/1.txt", level)
	write(t, "mine/1.sync-conflict-20261102-093011-ABCDEFG.txt", level)
	write(t, "mine/credits.txt", "Levels drawn over one wet weekend, by mo@example.org.")
	checked, played := succeed(t, "check mine"), succeed(t, "ogre --levels mine --headless --ticks 1")
	if checked.stderr != played.stderr || strings.Count(played.stderr, "Passed over") != 2 || strings.Count(checked.stdout, "ok") != 1 {
		t.Errorf("check gave %+v, and the game %+v", checked, played)
	}
	if o := schloorp("ogre --levels mine --level 2 --headless --ticks 1", ""); !strings.Contains(o.stderr, "the last is level 1") {
		t.Errorf("got %+v", o)
	}
}
