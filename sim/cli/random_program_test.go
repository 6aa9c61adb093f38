package cli_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// grammar makes code that cannot fail: numbers stay small, divisors are odd and indexes are cut
// to size. The first form of each kind ends the recursion.
var grammar = map[string][]string{
	"var":   {"a", "b", "c"},
	"small": {"1", "2", "3", "7", "-1", "-5"},
	"op":    {"+", "-", "&", "|", "^", "&^"},
	"cmp":   {"<", "<=", ">", ">=", "==", "!="},
	"index": {"(«var»%3+3)%3", "0", "2", "int(char%3)"},
	"int": {
		"«var»", "«var» «op» «small»", "«int» «op» «int»", "(«int») * «small» % 97", "(«int») / («int» | 1)", "(«int») % («var»*2 + 1)",
		"-(«int»)", "^«var»", "«var» << 2 «op» «var» >> 1", "list[«index»]", "grid[«index»][«index»]", "len(text)", "int(«byte»)",
		"min(«int», «int»)", "max(«int», «small», «var»)", "echo(io, «int»)", "bit(«bool»)", "kit.Index(«text», «byte»)",
	},
	"byte": {"char", "text[«index»]", "char + 200", "byte(«var») * char", "-char", "(«byte») / 3 «op» text[0]"},
	"text": {"text", `"ab" + text[1:]`, "text[:«index»] + string(char%26+'a')", "string([]byte(text))"},
	"bool": {
		"flag", "«int» «cmp» list[«index»]", "echo(io, «int») «cmp» echo(io, «var»)", "«byte» «cmp» text[1]", `«text» «cmp» "b"`,
		"!(«bool»)", "«bool» && a > b", "b > c || «bool» && «bool»", "(«bool») != (a < c)",
	},
	"simple": {
		"«var» = («int») % 100", "«var» «op»= («int») % 9", "«var»++", "«var» /= «var»*2 + 1", "list[«index»] = («int») % 100",
		"grid[«index»][«index»]--", "a, b = b, (a+b)%50", "list[0], c = c, list[0]", "char = «byte»", "char += text[2]", "flag = !(«bool»)",
		`text = («text» + "xyz")[:3]`, `io.Print(«int», " ", «text», «byte»)`, "b, c = both(io, «int»)", "list = append(list, c)",
		"list = append(list[:1], a, b)", "reverse(grid[«index»])",
	},
	"block": {"«simple»", "«statement»\n«statement»", "«statement»\n«simple»\n«statement»"},
	"loop":  {"«block»", "«block»\nif «bool» {\ncontinue\n}\n«block»", "if «bool» {\n«simple»\nbreak\n}\n«block»"},
	"case":  {"«block»", "if «bool» {\n«simple»\nbreak\n}\n«block»", "«block»\nbreak"},
	"statement": {
		"«simple»", "if «bool» {\n«block»\n}", "if «bool» {\n«block»\n} else if b := («int») % 50; b > a {\n«block»\n} else {\n«block»\n}",
		"{\na := a + 1\n«block»\nio.Print(a)\n}", "for i := 0; i < 2; i++ {\nc += i\n«loop»\n}", "for i, j := 0, 3; i < j; i, j = i+1, j-1 {\n«loop»\n}",
		"for a := range «var» & 3 {\n«loop»\nio.Print(a)\n}", "for i, r := range text {\nb = int(r) % (i + 2)\n«loop»\n}",
		"for _, c := range grid[1] {\n«loop»\nio.Print(c)\n}", "switch («int») % 3 {\ncase 0, -1:\n«case»\ndefault:\n«case»\ncase 1:\n«case»\n}",
		"for range 2 {\nswitch {\ncase «bool»:\n«loop»\ncase «bool», flag:\n«case»\n}\n«simple»\n}",
	},
}

var placeholder = regexp.MustCompile(`«\w+»`)

func expand(r *rand.Rand, text string, depth int) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		forms := grammar[strings.Trim(name, "«»")]
		if name == "«statement»" && depth > 3 || depth > 7 && strings.Contains(strings.Join(forms, ""), "«") {
			forms = forms[:1]
		}
		return expand(r, forms[r.IntN(len(forms))], depth+1)
	})
}

const randomHelpers = `
func echo(io *kit.IO, n int) int {
	io.Print("<", n, ">")
	return n % 10
}

func both(io *kit.IO, n int) (int, int) { return echo(io, n), echo(io, n+1) }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func reverse(list []int) { list[0], list[2] = list[2], list[0] }
`

// randomProgram is a problem file of so many small functions, each of which prints a line.
func randomProgram(seed uint64, functions int) string {
	r, calls, text := rand.New(rand.NewPCG(seed, 1)), "", ""
	for i := range functions {
		calls += fmt.Sprintf("run%d(io, %d, %d, %d, 'q', \"key\", false)\n", i, r.IntN(20)-10, r.IntN(9), -r.IntN(9))
		text += fmt.Sprint("\nfunc run", i) + expand(r, `(io *kit.IO, a, b, c int, char byte, text string, flag bool) {
list, grid := []int{4, -9, 2}, [][]int{{1, 2, 3}, {-4, 5, 6}, {7, 0, -9}}
«statement»
«statement»
«statement»
io.Print(" = ", a, " ", b, " ", c, " ", int(char), text, bit(flag), list[0], list[1], len(list), grid[0][0], grid[1][2], "\n")
}
`, 0)
	}
	return "// Random.\npackage problems\n\nimport \"tetrisim/sim/kit\"\n\nfunc Random(io *kit.IO) {\n" + calls + "}\n" + text + randomHelpers
}
