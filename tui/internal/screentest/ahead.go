package screentest

import "github.com/schloorp/schloorp/sim"

// Foresee gives the view a guess in which the first seat makes those inputs, one a
// tick. With none, it takes the guess away.
func (r *Rig) Foresee(inputs ...sim.Input) {
	r.Ahead.Game, r.Ahead.Ticks, r.Ahead.Events = nil, sim.Tick(len(inputs)), nil
	if len(inputs) > 0 {
		r.Ahead.Game = r.Game.Clone()
	}
	for _, input := range inputs {
		in := sim.Inputs{input}
		for seat, name := range r.Names {
			if name == "" {
				in[seat] = sim.Absent
			}
		}
		if secretive, ok := r.Ahead.Game.(sim.Secretive); ok {
			events, _ := secretive.Guess(in)
			r.Ahead.Events = append(r.Ahead.Events, events...)
		} else {
			r.Ahead.Events = append(r.Ahead.Events, r.Ahead.Game.Step(in)...)
		}
	}
	r.View.Update(&r.Context, nil, false)
}
