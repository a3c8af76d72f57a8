module github.com/wordladder/wordladder/bench

go 1.26.0
