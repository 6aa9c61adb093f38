package tape

// picture is a piece: most often of four cells and in one part, and as large as the box.
func (c *chooser) picture(rows, cols int) []int16 {
	cells := make([]int16, rows*cols)
	count := min(len(cells), pick(c, 4, 4, c.between(1, len(cells)), c.between(min(len(cells), rows+cols-1), len(cells))))
	for filled := []int{c.IntN(len(cells))}; ; {
		cells[filled[len(filled)-1]] = 1
		if len(filled) == count {
			break
		}
		from := pick(c, filled[len(filled)-1], pick(c, filled...))
		step := pick(c, [2]int{0, 1}, [2]int{1, 0}, [2]int{0, -1}, [2]int{-1, 0})
		row, col := from/cols+step[0], from%cols+step[1]
		if c.oneIn(60) || count > 200 {
			row, col = c.IntN(rows), c.IntN(cols)
		}
		if uint(row) < uint(rows) && uint(col) < uint(cols) && cells[row*cols+col] == 0 {
			filled = append(filled, row*cols+col)
		}
	}
	c.lastPicture = &grid{cols, cells}
	return cells
}

// board is empty, scattered cells that make overhangs, a skyline, or a stack with room in it for a piece.
func (c *chooser) board(rows, cols, colors int) []int16 {
	cells := make([]int16, rows*cols)
	top := rows - pick(c, c.between(1, rows), c.between(1, rows), min(rows, 4), max(1, rows-4), rows)
	if colors > 1 && c.oneIn(3) {
		return c.fullBoard(rows*cols, colors)
	}
	colors = pick(c, colors, c.between(1, colors), min(colors, 3))
	form, density := c.IntN(12), pick(c, 0.03, 0.1, 0.3, 0.7)
	width := min(cols, pick(c, 1, 1, 2, 3, 4))
	shaft := c.IntN(cols - width + 1)
	for col := range cols {
		skyline := c.between(top, rows)
		for row := top; row < rows; row++ {
			isFilled := form > 6 && (col < shaft || col >= shaft+width || form > 9) ||
				form > 0 && form < 4 && c.Float64() < density || form > 3 && form < 7 && row >= skyline
			if i := row*cols + col; isFilled && col > 0 && cells[i-1] != 0 && c.oneIn(3) {
				cells[i] = cells[i-1]
			} else if isFilled {
				cells[i] = int16(c.between(1, colors))
			}
		}
	}
	if form > 9 {
		c.carve(cells, cols, top)
	}
	for row := top; row < rows && form > 6 && form%2 == 0; row++ {
		if c.oneIn(3) {
			cells[row*cols+c.IntN(cols)] = 0
		}
	}
	return cells
}

// fullBoard has so few colours that groups of them form.
func (c *chooser) fullBoard(size, colors int) []int16 {
	const mostColors = 5
	cells, used := make([]int16, size), c.Perm(colors)[:c.between(2, min(colors, mostColors))]
	for i := range cells {
		cells[i] = int16(1 + pick(c, used...))
	}
	return cells
}

// carve opens in a solid stack the way down for the last piece that was drawn.
func (c *chooser) carve(cells []int16, cols, top int) {
	piece, rows := c.lastPicture, len(cells)/cols
	if piece == nil || piece.cols > cols {
		piece = &grid{1, []int16{1}}
	}
	height, left := len(piece.cells)/piece.cols, c.IntN(cols-piece.cols+1)
	bottom := pick(c, rows-1, rows-1, rows-2, c.between(top, rows-1))
	for i, cell := range piece.cells {
		for row := bottom - height + 1 + i/piece.cols; cell != 0 && row >= 0; row-- {
			cells[row*cols+left+i%piece.cols] = 0
		}
	}
	for row := max(0, bottom+1); row < rows && !c.oneIn(3); row++ {
		from := c.IntN(cols)
		clear(cells[row*cols:][from:pick(c, from+1, from+1, cols)])
	}
}
