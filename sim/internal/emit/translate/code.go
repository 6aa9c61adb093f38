package translate

import (
	"fmt"
	"go/token"
	"strings"
)

// A code is an expression in the target language, and how tightly it binds.
type code struct {
	text  string
	level level
}

type level int

const (
	disjunction level = iota
	conjunction
	negation // Python's not
	comparison
	bitwise // the languages rank these differently, so they are always in parentheses
	sum
	product
	unary
	primary
)

func atom(text string) code { return code{text, primary} }

func callOf(function string, args ...string) code {
	return atom(function + "(" + strings.Join(args, ", ") + ")")
}

// at is the text, in parentheses if it binds less tightly than that.
func (c code) at(least level) string {
	if c.level < least {
		return "(" + c.text + ")"
	}
	return c.text
}

func prefixed(operator string, operand code) code { return code{operator + operand.at(primary), unary} }

// infix joins operands by a Go operator, as the language spells it.
func infix(op token.Token, spelling string, left, right code) code {
	own, leftLeast, rightLeast := bitwise, unary, unary
	switch op {
	case token.LOR:
		own, leftLeast, rightLeast = disjunction, negation, negation
		if left.level == disjunction {
			leftLeast = disjunction
		}
	case token.LAND:
		own, leftLeast, rightLeast = conjunction, conjunction, negation
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		own, leftLeast, rightLeast = comparison, sum, sum
	case token.ADD, token.SUB:
		own, leftLeast, rightLeast = sum, sum, product
	case token.MUL, token.QUO, token.REM:
		own, leftLeast = product, product
	}
	return code{left.at(leftLeast) + " " + spelling + " " + right.at(rightLeast), own}
}

func number(n int64) code {
	if n < 0 {
		return code{fmt.Sprint(n), unary}
	}
	return atom(fmt.Sprint(n))
}

// quoted writes bytes as an ASCII literal that C++ and Python read alike.
func quoted(text string, quote byte) string {
	literal := []byte{quote}
	for _, c := range []byte(text) {
		switch i := strings.IndexByte("\n\t\r\\", c); {
		case i >= 0:
			literal = append(literal, '\\', `ntr\`[i])
		case c == quote:
			literal = append(literal, '\\', c)
		case c < ' ' || c > '~' || c == '?' && literal[len(literal)-1] == '?': // no trigraph
			literal = fmt.Appendf(literal, `\%03o`, c)
		default:
			literal = append(literal, c)
		}
	}
	return string(append(literal, quote))
}

// operatorOf is the operation of a statement such as x += 1 or x++.
func operatorOf(assignment token.Token) token.Token {
	if assignment == token.INC || assignment == token.DEC {
		return assignment - token.INC + token.ADD
	}
	return assignment - token.ADD_ASSIGN + token.ADD
}
