package judge

import (
	"tetrisim/sim/kit"
	"tetrisim/sim/problems"
)

// RealProblems lists the problems that fix their own rules.
func RealProblems() []Problem {
	return []Problem{
		builtIn("kickstart-2014", problems.Kickstart2014, "Tetris", "Google Kick Start 2014 Round C, BOJ 12196, Luogu P16489", "drops; lost above the top, before clearing"),
		builtIn("spoj-tetris2d", problems.SpojTetris2D, "Exciting Time", "SPOJ TETRIS2D, HDU 3224, UVa 1458", "drops in a huge well; a score table"),
		builtIn("hdu-5374", problems.Hdu5374, "Tetris", "HDU 5374, UESTC Lutece tetris-1", "keys before the pieces; a fall after each"),
		builtIn("csp-201604-2", problems.Csp201604, "Tetris", "CCF CSP, April 2016, problem 2", "a given board, one piece as a picture"),
		builtIn("boj-20061", problems.Boj20061, "Monominodomino 2", "Baekjoon 20061", "two wells; a high stack loses its bottom"),
		builtIn("tencent-2021", problems.Tencent2021, "Score a Tetris record", "Tencent Geek Challenge 2021", "moves with counts; locks in mid-air"),
		builtIn("learntris", problems.Learntris, "Learntris test plan", "github.com/LearnProgramming/learntris", "commands that print; colours"),
		builtIn("aoc-2022-17", problems.Aoc2022Day17, "Pyroclastic Flow", "Advent of Code 2022, day 17", "sideways jets; 10^12 rocks, by their period"),
		builtIn("aoj-0178", problems.Aoj0178, "Tetris", "Aizu Online Judge 0178", "bars sized by the input; games until 0"),
		builtIn("boj-19235", problems.Boj19235, "Monominodomino", "Baekjoon 19235", "blocks fall on after a clear, in a chain"),
		builtIn("cf-961a", problems.Cf961A, "Tetris", "Codeforces 961A; NetEase on Nowcoder", "single cells; the shortest file"),
		builtIn("codesignal-tetrisgame", problems.CodesignalTetrisGame, "tetrisGame", "CodeSignal Arcade", "the program picks each drop, greedily"),
		builtIn("codewars-tetris-2", problems.CodewarsTetris2, "Primitive Gameplay", "Codewars", "upright bars; over at a height"),
		builtIn("codingame-tetris", problems.CodingameTetris, "Tetris", "CodinGame", "find the place that fills most rows"),
		builtIn("drw-tetris", problems.DrwTetris, "Q0,I2 take-home", "DRW, Encord", "a game a line; prints the height"),
		builtIn("judgegirl-50203", problems.JudgeGirl50203, "Tetris", "Judge Girl 50203", "no clears; prints every column's height"),
		builtIn("jungol-3065", problems.Jungol3065, "Stacking blocks", "Jungol 3065", "each piece a picture, pushed to a wall"),
		builtIn("kattis-tetris", problems.KattisTetris, "Tetris", "Kattis", "count the drops that leave no gap"),
		builtIn("nthu-ds-2019", problems.NthuDs2019, "Tetris", "NTHU Data Structures, project 1", "named blocks; lost above the top, after clearing"),
		builtIn("so-3858384", problems.So3858384, "Playing Tetris", "Stack Overflow 3858384", "a framed board with spaces as cells"),
		builtIn("usaco-mooyo", problems.UsacoMooyo, "Mooyo Mooyo", "USACO Silver", "groups of one colour go; cells fall"),
		builtIn("zerojudge-f340", problems.ZerojudgeF340, "Tetris", "ZeroJudge f340", "one piece, steered; it falls first"),
	}
}

func builtIn(name string, play func(*kit.IO), title, host, twist string) Problem {
	return Problem{Name: name, Title: title, Host: host, Twist: twist, play: play}
}
