package ogreview

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

// wordiest returns every offer that the rules have, each as long as it can be, in lists.
func wordiest(t *testing.T) (lists [][]ogre.Offer) {
	r := touring(t, 1, 2, uint8(ogre.TopRank))
	lists = append(lists, r.game().Offers(0))
	ways := r.ready().toFork().game().Offers(0)
	for _, region := range ogre.Regions() {
		for i := range ways {
			ways[i].Name, ways[i].Region, ways[i].Guardian = region.Name, region.Key, region.Guardian.String()
		}
		lists = append(lists, slices.Clone(ways))
	}
	for hero := range 4 {
		open := rig{screentest.NewRig(t, Deeps(), ogre.DeepsRules(), sim.Setup{Game: "deeps", Version: 2, Levels: []sim.Level{court()}}, 1), t}
		lists = append(lists, open.order(0b1, ogre.Choose(hero), 1).game().Offers(0))
	}
	boons := r.game().Deck()
	for i := range boons {
		for _, f := range r.game().Families() {
			if f.Name == boons[i].Family {
				boons[i].Kindred, boons[i].Bond = 4, either(len(f.Bond) > len(f.Deep), f.Bond, f.Deep)
			}
		}
		for _, whole := range boons {
			if slices.Contains(whole.Needs, boons[i].Name) {
				boons[i].Completes = append(boons[i].Completes, whole.Name)
			}
		}
	}
	return append(lists, slices.Collect(slices.Chunk(boons, 3))...)
}

func TestEveryOfferIsWholeAtAnySize(t *testing.T) {
	r := touring(t, 1, 2, 0)
	s, v := sceneOf(&r.Context), r.View.(*deeps)
	lists := wordiest(t)
	for n, size := range windowSizes {
		g := cell.NewGrid(size[0], size[1], either(n%2 == 0, cell.UTF8, cell.ASCII))
		world := layoutOf(g).world
		for _, offers := range lists {
			for _, area := range []cell.Rect{world, column(world, 0, either(offers[0].Kind == ogre.WayOffer, 1, 2))} {
				// Where only the picked one is explained, each has its turn in the smallest window.
				for i := range either(n == 0, len(offers), 1) {
					o := offers[i]
					v.pickers[0].at = i
					g.Reset(0)
					v.drawChoice(s, g, area, choice{0, offers, 0b1})
					if o.Kind == ogre.WayOffer {
						o.Does = ogre.RegionOf(o.Region).Danger.Lore
					} else if o.Does == "" || o.Numbers == "" {
						t.Fatalf("%s has no words, or no numbers", o.Name)
					}
					reads(t, g, slices.Concat(o.Needs, o.Completes, []string{o.Name, o.Does, o.Numbers, o.Family, o.Ability, o.Lends, o.Bond, o.Guardian, o.Risk, o.Reward, "pick"})...)
				}
			}
		}
	}
}

func TestEveryOfferHasAPicture(t *testing.T) {
	s := sceneOf(&touring(t, 1, 1, 0).Context)
	for _, o := range slices.Concat(wordiest(t)...) {
		for _, rows := range pictureHeights(o, 2*portraitWidth, cell.UTF8) {
			g := cell.NewGrid(2*portraitWidth, rows, cell.UTF8)
			if s.drawPicture(g, g.Bounds(), 0, o); strings.TrimSpace(g.String()) == "" {
				t.Errorf("%s has no picture of %d rows", o.Name, rows)
			}
		}
		if pictureHeights(o, portraitWidth, cell.UTF8) == nil {
			t.Errorf("%s has no picture", o.Name)
		}
	}
}

func TestAClickPicksACardAndAnotherTakesIt(t *testing.T) {
	r := touring(t, 1, 1, 0)
	r.Step(second)
	screentest.Click(t, r.screen(), "Witch", r.Send)
	r.Step(2)
	r.shows("> Witch <")
	screentest.Click(t, r.screen(), "Witch", r.Send)
	if r.Step(2); r.game().Character(0).Hero != ogre.Witch {
		t.Errorf("the hero is %q", r.game().Character(0).Hero)
	}
}

func TestTwoAtOneKeyboardVoteOnOnePairOfCardsAndMayChangeTheirMinds(t *testing.T) {
	r := touring(t, 2, 3, 0).ready().toFork()
	r.tap('d', ' ', '/').shows("The stairs fork", "the Lich", "the Wyrm", "Votes: @ Ann", "Votes: & Bob")
	r.tap(keys.Right, '/').shows("Votes: @ Ann, & Bob")
	if r.order(0b100, ogre.Choose(0), 2); r.game().Region() != "glacier" {
		t.Errorf("they went to the %s", r.game().Region())
	}
}

func TestASpectatorSeesTheCursorsAndGoesOnToWhoeverIsStillChoosing(t *testing.T) {
	r := touring(t, 1, 2, 0)
	r.Local, r.Cursors = [sim.MaxSeats]bool{}, [sim.MaxSeats]uint8{2, 3}
	r.shows("Ann is choosing a hero", "> Witch <", "Bob is looking at the Gunner")
	screentest.Click(t, r.screen(), "Thief", r.Send)
	r.shows("> Witch <")
	r.order(0b1, ogre.Choose(2), 1).shows("Bob is choosing a hero", "> Gunner <", "Ann is the Witch, and ready")
}

func TestACombinedBoonNamesItsPartsAndAPartWhatItOpens(t *testing.T) {
	r := touring(t, 1, 1, 0).ready()
	deck := r.game().Deck()
	whole := deck[slices.IndexFunc(deck, combined)]
	g := cell.NewGrid(200, 55, cell.UTF8)
	r.View.(*deeps).drawChoice(sceneOf(&r.Context), g, g.Bounds(), choice{0, []ogre.Offer{{Name: "Part", Completes: []string{"Mist"}}, whole}, 0b1})
	screentest.Shows(t, g, "combined ★", "╔", "From "+andList(whole.Needs), "Opens the combined boon Mist")
}
