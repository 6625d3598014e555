package simtest

import (
	"fmt"
	"reflect"
	"unsafe"

	"github.com/schloorp/schloorp/sim"
)

// everyField changes each field of a copy in turn, and requires a new checksum
// for the copy and the old one for the original.
//
// A field is passed over if it is tagged `sim:"fixed"` (never changed once made,
// so copies share it; it comes from the setup, or a hash beside it stands for
// it) or `sim:"scratch"` (worked out from other fields, or only for the view).
func everyField(start func() *sim.Machine, log []sim.Inputs) error {
	const samples = 4
	m := start()
	for t, in := range log {
		m.Step(in)
		if t%(len(log)/samples+1) != 0 {
			continue
		}
		p := prober{original: m, want: m.Checksum(), copied: m.Clone()}
		if err := p.walk("machine", reflect.ValueOf(p.copied).Elem()); err != nil {
			return fmt.Errorf("tick %d: %w", t+1, err)
		}
	}
	return nil
}

type prober struct {
	original, copied *sim.Machine
	want             uint64
}

// with gives v another value while check runs.
func (p prober) with(path string, v, changed reflect.Value, check func() error) error {
	before := p.copied.Checksum()
	old := reflect.New(v.Type()).Elem()
	old.Set(v)
	v.Set(changed.Convert(v.Type()))
	defer v.Set(old)
	if p.copied.Checksum() == before {
		return fmt.Errorf("%s is not in the checksum", path)
	}
	if p.original.Checksum() != p.want {
		return fmt.Errorf("%s is shared between a game and its copy", path)
	}
	return check()
}

func (p prober) walk(path string, v reflect.Value) error {
	done := func() error { return nil }
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		return p.with(path, v, reflect.ValueOf(!v.Bool()), done)
	case v.CanInt():
		return p.with(path, v, reflect.ValueOf(v.Int()^1), done)
	case v.CanUint():
		return p.with(path, v, reflect.ValueOf(v.Uint()^1), done)
	case kind == reflect.String:
		return p.with(path, v, reflect.ValueOf(v.String()+"x"), done)
	case kind == reflect.Struct:
		return p.fields(path, v)
	case kind == reflect.Slice && v.Len() == 0:
		return p.with(path, v, reflect.MakeSlice(v.Type(), 1, 1), func() error { return p.items(path, v) })
	case kind == reflect.Slice, kind == reflect.Array:
		return p.items(path, v)
	case kind == reflect.Pointer && v.IsNil():
		return p.with(path, v, reflect.New(v.Type().Elem()), done)
	case kind == reflect.Pointer, kind == reflect.Interface:
		return p.walk(path, v.Elem())
	default:
		return fmt.Errorf("%s is a %s, which has no place in a game's state", path, kind)
	}
}

func (p prober) fields(path string, v reflect.Value) error {
	for i := range v.NumField() {
		f := v.Type().Field(i)
		if tag := f.Tag.Get("sim"); tag == "fixed" || tag == "scratch" {
			continue
		}
		settable := reflect.NewAt(f.Type, unsafe.Pointer(v.Field(i).UnsafeAddr())).Elem()
		if err := p.walk(path+"."+f.Name, settable); err != nil {
			return err
		}
	}
	return nil
}

// items probes a short list whole, and a spread of a long one with both ends.
func (p prober) items(path string, v reflect.Value) error {
	const most = 12
	n := min(v.Len(), most)
	for k := range n {
		i := k * (v.Len() - 1) / max(n-1, 1)
		if err := p.walk(fmt.Sprintf("%s[%d]", path, i), v.Index(i)); err != nil {
			return err
		}
	}
	return nil
}
