# The kit in Python. A line "#@ NAMES: NEEDS" starts a section, as in runtime.cpp. A program
# gets it without the annotations, and so runs on 3.6.
# isort: skip_file
from __future__ import annotations

#@
import sys
#@ deep
import threading
#@ Well
from bisect import bisect_left
#@ annotations
from collections.abc import Callable
#@ deep
from concurrent.futures import ThreadPoolExecutor
#@ Piece
from functools import lru_cache
#@ io
from types import SimpleNamespace
#@ annotations
from typing import TypeVar

T = TypeVar("T")
Shape = list[tuple[int, int]]
#@

#@ io
io = SimpleNamespace(score=0, over=False)
#@ more
rest: list[str] = []  # what is left of the line, backwards


def more_on_line() -> bool:
    while rest and rest[-1] in " ,\t\n":
        rest.pop()
    return bool(rest)


def more() -> bool:
    while not more_on_line():
        rest[:] = sys.stdin.readline()[::-1]
        if not rest:
            return False
    return True
#@ readInt: more


def read_int() -> int:
    digits = rest.pop() if more() else "0"
    while rest and rest[-1].isdigit():
        digits += rest.pop()
    return int(digits)
#@ readChar: more


def read_char(chars: str) -> str:
    """Gives a letter the case that it has in the list."""
    more()
    c = rest.pop()
    return c if c in chars or not chars else c.swapcase()
#@ readAnyChar: readChar


def read_any_char() -> str:
    c = read_char("")
    while rest and "\x80" <= rest[-1] < "\xc0":  # the rest of it in UTF-8
        rest.pop()
    return c
#@ readChoice: readChar


def read_choice(chars: str) -> int:
    return chars.index(read_char(chars))
#@ readName: more


def read_name(names: list[str]) -> str:
    """Takes the longest that comes next. Letter case only breaks a tie."""
    more()
    ahead = "".join(rest[:-1 - max(map(len, names)):-1])
    found = [name for name in names if ahead.lower().startswith(name.lower())]
    best = max(found, key=lambda name: (len(name), ahead.startswith(name)))
    del rest[-len(best):]
    return best
#@ readOneOf: readName


def read_one_of(names: list[str]) -> int:
    return names.index(read_name(names))
#@ readWord: readChar


def read_word(chars: str) -> str:
    word = [read_char(chars)]
    while rest and rest[-1] not in " ,\t\n":
        word.append(read_char(chars))
    return "".join(word)
#@ expect: readChar


def expect(text: str) -> None:
    for _ in text:
        read_char("")
#@ skipLoneNumber: more


def skip_lone_number() -> None:
    if more() and "".join(rest).strip().isdigit():
        rest.clear()
#@ take: more


def take(text: str) -> bool:
    """Passes that text, if it comes next in either case."""
    ahead = "".join(rest[:-2 - len(text):-1]).lower()
    if not ahead.startswith(text.lower()) or ahead[len(text):].isalnum():
        return False
    del rest[-len(text):]
    return True
#@ takeChar: more


def take_char(c: str) -> bool:
    return rest[-1] == c and rest.pop() == c
#@ readPicture: readChoice


def read_picture(rows: int, cols: int, marks: str, colors: int) -> str:
    return "/".join("".join("#" if read_choice(marks) % colors else "." for _ in range(cols)) for _ in range(rows))
#@ readFramed: readChoice expect


def read_framed(rows: int, cols: int, marks: str, colors: int, blank: int, start: str, between: str, end: str) -> list[list[int]]:
    """Rows may have text around their cells, and a space may be a cell of the colour blank."""
    grid: list[list[int]] = [[] for _ in range(rows)]
    for row in grid:
        if blank >= 0 and not start:
            rest[:] = sys.stdin.readline()[::-1]
        for col in range(cols):
            expect(between if col else start)
            if blank >= 0 and (not rest or rest[-1] in " \n"):
                del rest[-1:]
                row.append(blank)
            else:
                row.append(read_choice(marks) % colors)
        expect(end)
    return grid
#@ toPicture


def to_picture(grid: list[list[int]]) -> str:
    return "/".join("".join("#" if color else "." for color in row) for row in grid)
#@ div


def div(a: int, b: int) -> int:
    """Rounds towards zero."""
    return a // b if (a < 0) == (b < 0) else -(-a // b)
#@ mod: div


def mod(a: int, b: int) -> int:
    return a - div(a, b) * b
#@ checked


def checked(index: int) -> int:
    if index < 0:  # Python would count from the end
        raise IndexError(index)
    return index
#@ copy_into


def copy_into(target: list[T], source: list[T]) -> None:
    count = min(len(target), len(source))
    target[:count] = source[:count]
#@ deep


def run_deep(function: Callable[[], None]) -> None:
    """Gives recursion a large stack."""
    sys.setrecursionlimit(200000)
    threading.stack_size(200 << 20)
    ThreadPoolExecutor(1).submit(function).result()
#@ Cursor


class Cursor:
    def __init__(self, total: int, keys: str = "") -> None:
        self.total, self.keys, self.number = total, keys, 0
#@ until: Cursor
        self.goes_on: Callable[[], bool] | None = None  # for a list that is not counted
#@ Cursor

    def next(self) -> bool:
#@ until
        if self.goes_on and self.goes_on():
            self.total += 1
        else:
            self.goes_on = None
#@ Cursor
        if self.number >= self.total:
            return False
        self.number += 1
        return True
#@ Cursor.NextCase: Cursor

    def next_case(self) -> bool:
        goes_on = self.next()
#@ Cursor.NextCase io
        if goes_on:
            io.score, io.over = 0, False
#@ Cursor.NextCase
        return goes_on
#@ Cursor.Key

    def key(self) -> str:
        return self.keys[self.number - 1]
#@ Cursor.Left

    def left(self) -> int:
        return max(self.total - self.number, 0)
#@ until


def turns_while(test: Callable[[], bool]) -> Cursor:
    turns = Cursor(0)
    turns.goes_on = test
    return turns
#@ counted: Cursor
#@ readKeys: Cursor readWord


def read_keys(starts: str, chars: str) -> Cursor:
    keys = ""
    while more() and rest[-1] in starts:
        keys += read_word(chars)
    return Cursor(len(keys), keys)
#@ readAnyLine: readLine


def read_any_line() -> Cursor:
    return read_line("")
#@ readLine: Cursor readChar


def read_line(chars: str) -> Cursor:
    """The rest of the line or, if nothing is left of it, the next."""
    if not more_on_line():
        rest[:] = sys.stdin.readline()[::-1]
    keys = []
    while more_on_line():
        keys.append(read_char(chars))
    return Cursor(len(keys), "".join(keys))
#@ readRuns: Cursor readChar readInt


def read_runs(chars: str) -> Cursor:
    """A key may have a count, as in D19."""
    runs = []
    while more():
        key = read_char(chars)
        runs.append(key * read_int() if rest and rest[-1].isdigit() else key)
    return Cursor(sum(map(len, runs)), "".join(runs))
#@ Piece


class Piece:
    """A shape in one of its four states, at a position. Rows grow downward."""

    def __init__(self, states: list[Shape], state: int = 0, row: int = 0, col: int = 0) -> None:
        self.states, self.state, self.row, self.col = states, state, row, col
        self.cells = [(row + r, col + c) for r, c in states[state]]
#@ Piece.At: Piece

    def at(self, row: int, col: int) -> Piece:
        return Piece(self.states, self.state, row, col)
#@ Piece.Shifted: Piece

    def shifted(self, down: int, right: int) -> Piece:
        return Piece(self.states, self.state, self.row + down, self.col + right)
#@ Piece.Turned: Piece

    def turned(self, turns: int) -> Piece:
        return Piece(self.states, (self.state + turns) % 4, self.row, self.col)
#@ Piece.Top: Piece

    def top(self) -> int:
        return self.cells[0][0]
#@ Piece.Bottom: Piece

    def bottom(self) -> int:
        return self.cells[-1][0]
#@ Piece.Left: Piece

    def left(self) -> int:
        return min(c for _, c in self.cells)
#@ Piece.Right: Piece

    def right(self) -> int:
        return max(c for _, c in self.cells)
#@ Piece.Height: Piece

    def height(self) -> int:
        return self.cells[-1][0] - self.cells[0][0] + 1
#@ Piece.Width: Piece

    def width(self) -> int:
        cols = [c for _, c in self.cells]
        return max(cols) - min(cols) + 1
#@ Piece.Size: Piece

    def size(self) -> int:
        return len(self.cells)
#@ Piece.CellRow: Piece

    def cell_row(self, i: int) -> int:
        return self.cells[i][0]
#@ Piece.CellCol: Piece

    def cell_col(self, i: int) -> int:
        return self.cells[i][1]
#@ Piece.Covers: Piece

    def covers(self, row: int, col: int) -> bool:
        return (row, col) in self.cells
#@ Piece.Picture: Piece.Top Piece.Bottom Piece.Left Piece.Right

    def picture(self) -> str:
        cells, cols = set(self.cells), range(self.left(), self.right() + 1)
        return "/".join("".join(".#"[(r, c) in cells] for c in cols) for r in range(self.top(), self.bottom() + 1))
#@ Piece.Joined: Piece

    def joined(self) -> bool:
        apart = set(self.cells)
        reached = [apart.pop()]
        for r, c in reached:
            near = apart & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            apart -= near
            reached.extend(near)
        return not apart
#@ draw: Piece


def draw(picture: str) -> Shape:
    marks = [(r, c, mark) for r, row in enumerate(picture.split("/")) for c, mark in enumerate(row)]
#@ anchors
    top, left = ([(0, 0)] + [(r, c) for r, c, mark in marks if mark in "@o"])[-1]  # the position
    marks = [(r - top, c - left, mark) for r, c, mark in marks]
#@ draw
    return [(r, c) for r, c, mark in marks if mark in "#@"]
#@ turn: draw


def turns_in_square(picture: str, side: int) -> list[Shape]:
    states = [draw(picture)]
    for _ in range(3):
        states.append(sorted((c, side - 1 - r) for r, c in states[-1]))
    return states
#@ Spin: turn


@lru_cache(None)
def Spin(picture: str) -> Piece:
    """In every state the position is the top-left corner of the cells."""
    states = []
    for cells in turns_in_square(picture, 1):
        top, left = cells[0][0], min(c for _, c in cells)
        states.append([(r - top, c - left) for r, c in cells])
    return Piece(states)
#@ Rect: Spin


def Rect(height: int, width: int) -> Piece:
    return Spin("/".join(["#" * width] * height))
#@ Box: turn


@lru_cache(None)
def Box(picture: str) -> Piece:
    rows = picture.split("/")
    return Piece(turns_in_square(picture, max(len(rows), *map(len, rows))))
#@ Pivot: turn


@lru_cache(None)
def Pivot(picture: str) -> Piece:
    return Piece(turns_in_square(picture, 1))
#@ States: draw


@lru_cache(None)
def States(pictures: str) -> Piece:
    """One, two or four pictures, each a turn from the one before."""
    return Piece(([draw(picture) for picture in pictures.split()] * 4)[:4])
#@ Board


class Board:
    """Row 0 is the top, and the walls go on above it. A cell holds a colour, 0 if it is empty."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.empty()

    def empty(self) -> None:
        self.grid = [[0] * self.cols for _ in range(self.rows)]
#@ Board.read: Board readChoice

    def read(self, marks: str, colors: int) -> None:
        self.grid = [[read_choice(marks) % colors for _ in row] for row in self.grid]
#@ Board.Cell: Board

    def cell(self, row: int, col: int) -> int:
        if not 0 <= col < self.cols or row >= self.rows:
            return -1
        return self.grid[row][col] if row >= 0 else 0
#@ Board.Set: Board

    def set(self, row: int, col: int, color: int) -> None:
        self.grid[row][col] = color
#@ Board.Fits: Board Piece

    def fits(self, piece: Piece) -> bool:
        for r, c in piece.cells:
            if not 0 <= c < self.cols or r >= self.rows or r >= 0 and self.grid[r][c]:
                return False
        return True
#@ score: io
#@ over: io
#@ Board.Admit: Board.Fits

    def admit(self, piece: Piece) -> bool:
        io.over = io.over or not self.fits(piece)
        return self.fits(piece)
#@ Board.Bring: Board Piece.At

    def bring(self, piece: Piece, row: int, col: int) -> Piece:
        return piece.at(row, col)
#@ Board.Try: Board.Fits

    def attempt(self, piece: Piece, to: Piece) -> Piece:
        return to if self.fits(to) else piece
#@ Board.Drop: Board Piece.Shifted Piece.Bottom

    def drop(self, piece: Piece) -> Piece:
        down = self.rows - 1 - piece.bottom()
        for r, c in piece.cells:
            for row in range(max(r + 1, 0), r + down + 1):
                if self.grid[row][c]:
                    down = row - r - 1
                    break
        return piece.shifted(down, 0)
#@ Board.DropAt: Board.Drop Piece.Bottom Piece.Left

    def drop_at(self, piece: Piece, col: int) -> Piece:
        return self.drop(piece.shifted(-1 - piece.bottom(), col - piece.left()))
#@ Board.Lock: Board Piece

    def lock(self, piece: Piece, color: int = 1) -> None:
        for r, c in piece.cells:
            if r >= 0:
                self.grid[r][c] = color
#@ Board.Top: Board

    def top(self) -> int:
        return next((r for r, row in enumerate(self.grid) if any(row)), self.rows)
#@ Board.ColumnHeight: Board

    def column_height(self, col: int) -> int:
        return next((self.rows - r for r, row in enumerate(self.grid) if row[col]), 0)
#@ Board.Full: Board

    def full(self, row: int) -> bool:
        return all(self.grid[row])
#@ Board.FilledIn: Board

    def filled_in(self, row: int) -> int:
        return self.cols - self.grid[row].count(0) if 0 <= row < self.rows else 0
#@ Board.Filled: Board

    def filled(self) -> int:
        return sum(self.cols - row.count(0) for row in self.grid)
#@ Board.RemoveRow: Board

    def remove_row(self, row: int) -> None:
        del self.grid[row]
        self.grid.insert(0, [0] * self.cols)
#@ Board.ClearFullRows: Board

    def clear_full_rows(self) -> int:
        kept = [row for row in self.grid if not all(row)]
        self.grid = [[0] * self.cols for _ in range(self.rows - len(kept))] + kept
        return self.rows - len(kept)
#@ Board.BlankRow: Board

    def blank_row(self, row: int) -> None:
        self.grid[row] = [0] * self.cols
#@ Board.Text: Board

    def text(self, marks: str, between: str, end: str, start: str = "") -> str:
        marks += marks[-1] * 255
        return "".join(start + between.join([marks[color] for color in row]) + end for row in self.grid)
#@ Board.FramedText: Board.Text

    framed_text = text
#@ Well


class Well:
    """It has no top. Rows are numbered as they appear, and a column is a stack of those numbers."""

    def __init__(self, cols: int) -> None:
        self.cols, self.filled = cols, 0
        self.columns = [[0] for _ in range(cols)]
        self.rows = [0]  # those that are left, from the floor up
        self.empty = [0]  # cells of each row, or -1 once it is cleared
        self.full: list[int] = []

    def column_height(self, col: int) -> int:
        column = self.columns[col]
        while self.empty[column[-1]] < 0:
            column.pop()
        return bisect_left(self.rows, column[-1])
#@ Well.Drop: Well Piece.Shifted Piece.Bottom Piece.Left

    def drop(self, piece: Piece, col: int) -> None:
        cells = piece.shifted(-piece.bottom(), col - piece.left()).cells
        bottom = 1 + max(self.column_height(c) + r for r, c in cells)
        for r, c in reversed(cells):
            while len(self.rows) <= bottom - r:
                self.rows.append(len(self.empty))
                self.empty.append(self.cols)
            row = self.rows[bottom - r]
            self.columns[c].append(row)
            self.empty[row] -= 1
            if self.empty[row] == 0:
                self.full.append(row)
        self.filled += len(cells)
#@ Well.ClearFullRows: Well

    def clear_full_rows(self) -> int:
        full, self.full = self.full, []
        for row in full:
            self.empty[row] = -1
            del self.rows[bisect_left(self.rows, row)]
        self.filled -= len(full) * self.cols
        return len(full)
#@ Well.Height: Well

    def height(self) -> int:
        while self.empty[self.rows[-1]] == self.cols:
            self.rows.pop()
        return len(self.rows) - 1
