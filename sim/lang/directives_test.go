package lang

import (
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestDirectivesAsPeopleTypeThem(t *testing.T) {
	for comment, want := range map[string]Directives{
		"//tetrisim:files a.in a.out":           {Files: Files{"a.in", "a.out"}},
		"// Tetrisim:Files A.in,\tA.out":        {Files: Files{"A.in", "A.out"}},
		"//tetrisim:names boj-1 https://a.b/c":  {Names: []string{"boj-1", "https://a.b/c"}},
		"//tetrisim:compare Trim // as on BOJ":  {Compare: Trim},
		"//tetrisim:time 1.5 s":                 {Time: 1500 * time.Millisecond},
		"//tetrisim:memory 256 MB":              {Memory: 256 << 20},
		"//tetrisim:memory 1GiB":                {Memory: 1 << 30},
		"//tetrisim:memory 65536k":              {Memory: 64 << 20},
		"//tetrisim:class Solution":             {Class: "Solution"},
		"// tetrisim: this is prose":            {},
		"/* tetrisim:time is no line comment*/": {},
		"//":                                    {},
	} {
		var got Directives
		err := got.Add(comment)
		if got.given = nil; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", comment, got, err)
		}
	}
}

func TestWrongDirectives(t *testing.T) {
	for comment, want := range map[string]string{
		"//tetrisim:file a b":                          "is no directive",
		"//tetrisim: files a b":                        "is no directive",
		"//tetrisim:files a":                           "two different names",
		"//tetrisim:files a ./a":                       "two different names",
		"//tetrisim:files a ../b":                      "outside the folder",
		"//tetrisim:judge nowhere":                     "want one of aoc",
		"//tetrisim:function f(a) int":                 "want a name",
		"//tetrisim:function f(a int[...], b int) int": "only the last",
		"//tetrisim:names":                             "want a name",
		"//tetrisim:compare loose":                     "want one of",
		"//tetrisim:time 2":                            "with its unit",
		"//tetrisim:time 0s":                           "with its unit",
		"//tetrisim:memory 0256MB":                     "with its unit",
		"//tetrisim:memory 1000000000k":                "with its unit",
		"//tetrisim:memory 256":                        "with its unit",
		"//tetrisim:class A B":                         "Java class",
	} {
		if err := new(Directives).Add(comment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", comment, err, want)
		}
	}
}

func TestOnlyNamesMayComeTwice(t *testing.T) {
	var s Directives
	for _, comment := range []string{"//tetrisim:names a", "//tetrisim:names b", "//tetrisim:time 1s"} {
		if err := s.Add(comment); err != nil {
			t.Fatal(err)
		}
	}
	if err := s.Add("//tetrisim:time 2s"); err == nil || len(s.Names) != 2 {
		t.Errorf("got %+v, %v", s, err)
	}
}
