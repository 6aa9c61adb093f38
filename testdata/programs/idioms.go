// What people write without thinking, and what once meant something else in one language. 한글 \user ??/
package problems

import "tetrisim/sim/kit"

const prime, 넓이 = 1e9 + 7, 3 // a float that is only used as an integer
const low, high = 'a', 'z'

var stack = []int{1}
var tail = len([]string{"a", "bc"}[1][1:])

func top() int { return stack[len(stack)-1] }

func gcd(a, b int) int {
	if b == 0 {
		return a
	}
	return gcd(b, a%b)
}

func depth(n int) int {
	if n == 0 {
		return 0
	}
	return 1 + depth(n-1)
}

func Idioms(io *kit.IO) {
	hash := 0
	for _, c := range io.Word("a word", "IJLOSTZ", 1, 99) {
		hash = (hash*131 + int(c)) % prime
	}
	io.AddScore(hash << 20)
	io.Print(hash, " ", io.Score(), " ", 넓이, tail, max(low, high), "■", '█', 'é', rune(hash%2+0x1F600), rune(-hash), "\x00\n")

	rows := io.Size("the rows", 1, 99)
	io.Expect("x")
	heights := make([]int, 0, io.Size("the columns", 1, 99))
	for range 3 {
		heights = append(heights, io.Int("a column", -9, 59))
		io.Print(io.Name("a piece", "IJLOSTZ"))
	}
	mask := 0
	for i, h := range heights[1:] {
		mask |= 1<<uint(h) + 1<<(uint32(i)+1)
	}
	io.Print(" ", rows, " ", mask, " ", heights[0]/2, heights[0]%2, kit.Index("ab", 'c'), len(make([]bool, byte(rows))), "\n")

	stack = append(stack, 5)
	pair := []byte{io.Char("a letter", "ab"), io.Char("a letter", "ab")}
	io.Print(string(pair), top(), gcd(12, 18), depth(5000), "\n")
	queues(io)
}

// queues takes hours in a language that copies for any of these steps.
func queues(io *kit.IO) {
	const steps = 1000000
	numbers, rows, sum := []int{0, 0}, [][]int{}, 0
	for i := range steps {
		numbers = append(numbers, numbers[2*i]+1, len(numbers)%7)
		if i < steps/2 {
			rows = append(rows, []int{i})
		}
	}
	letters := make([]byte, steps)
	for len(numbers) > steps {
		letters[len(numbers)%steps] = low + byte(numbers[1]%26)
		numbers = numbers[1:]
	}
	for len(rows) > 0 {
		sum += rows[0][0] + len(numbers[1:])
		rows = rows[1:]
	}
	for text := string(letters); text != ""; text = text[1:] {
		sum += firstOf(text)
	}
	io.Print(sum, "\n")
}

func firstOf(text string) int { return int(text[0]) }
