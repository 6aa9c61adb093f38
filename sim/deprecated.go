package sim

// Floats reports whether the piece fits both where it is and one row lower.
//
// Deprecated: call Fits for each place.
func (b *Board) Floats(p Piece) bool { return b.Fits(p) && b.Fits(p.Shifted(1, 0)) }
