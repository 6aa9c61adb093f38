package interp

// These bind a function of so many operands. It gives a value, tells a truth, or does something.

func does1[A any](verb func(A)) binder {
	return func(_ slot, in []slot) func() {
		a := in[0].(*A)
		return func() { verb(*a) }
	}
}

func does2[A, B any](verb func(A, B)) binder {
	return func(_ slot, in []slot) func() {
		a, b := in[0].(*A), in[1].(*B)
		return func() { verb(*a, *b) }
	}
}

func does3[A, B, C any](verb func(A, B, C)) binder {
	return func(_ slot, in []slot) func() {
		a, b, c := in[0].(*A), in[1].(*B), in[2].(*C)
		return func() { verb(*a, *b, *c) }
	}
}

func does4[A, B, C, D any](verb func(A, B, C, D)) binder {
	return func(_ slot, in []slot) func() {
		a, b, c, d := in[0].(*A), in[1].(*B), in[2].(*C), in[3].(*D)
		return func() { verb(*a, *b, *c, *d) }
	}
}

func does5[A, B, C, D, E any](verb func(A, B, C, D, E)) binder {
	return func(_ slot, in []slot) func() {
		a, b, c, d, e := in[0].(*A), in[1].(*B), in[2].(*C), in[3].(*D), in[4].(*E)
		return func() { verb(*a, *b, *c, *d, *e) }
	}
}

func gives1[A, R any](verb func(A) R) binder {
	return func(out slot, in []slot) func() {
		r, a := out.(*R), in[0].(*A)
		return func() { *r = verb(*a) }
	}
}

func gives2[A, B, R any](verb func(A, B) R) binder {
	return func(out slot, in []slot) func() {
		r, a, b := out.(*R), in[0].(*A), in[1].(*B)
		return func() { *r = verb(*a, *b) }
	}
}

func gives3[A, B, C, R any](verb func(A, B, C) R) binder {
	return func(out slot, in []slot) func() {
		r, a, b, c := out.(*R), in[0].(*A), in[1].(*B), in[2].(*C)
		return func() { *r = verb(*a, *b, *c) }
	}
}

func gives4[A, B, C, D, R any](verb func(A, B, C, D) R) binder {
	return func(out slot, in []slot) func() {
		r, a, b, c, d := out.(*R), in[0].(*A), in[1].(*B), in[2].(*C), in[3].(*D)
		return func() { *r = verb(*a, *b, *c, *d) }
	}
}

func gives5[A, B, C, D, E, R any](verb func(A, B, C, D, E) R) binder {
	return func(out slot, in []slot) func() {
		r, a, b, c, d, e := out.(*R), in[0].(*A), in[1].(*B), in[2].(*C), in[3].(*D), in[4].(*E)
		return func() { *r = verb(*a, *b, *c, *d, *e) }
	}
}

func gives6[A, B, C, D, E, F, R any](verb func(A, B, C, D, E, F) R) binder {
	return func(out slot, in []slot) func() {
		r, a, b, c, d, e, f := out.(*R), in[0].(*A), in[1].(*B), in[2].(*C), in[3].(*D), in[4].(*E), in[5].(*F)
		return func() { *r = verb(*a, *b, *c, *d, *e, *f) }
	}
}

func tells1[A any](verb func(A) bool) binder {
	return func(out slot, in []slot) func() {
		r, a := out.(*int), in[0].(*A)
		return func() { *r = bit(verb(*a)) }
	}
}

func tells2[A, B any](verb func(A, B) bool) binder {
	return func(out slot, in []slot) func() {
		r, a, b := out.(*int), in[0].(*A), in[1].(*B)
		return func() { *r = bit(verb(*a, *b)) }
	}
}
