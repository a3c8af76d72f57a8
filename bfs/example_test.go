package bfs_test

import (
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/bfs"
)

// The state is a square, and a move is one square along.
func Example_maze() {
	maze := []string{
		"#######",
		"#S..#G#",
		"#.#.#.#",
		"#.#...#",
		"#######",
	}
	type square struct{ row, column int }
	open := func(s square) []square {
		around := []square{{s.row - 1, s.column}, {s.row + 1, s.column}, {s.row, s.column - 1}, {s.row, s.column + 1}}
		return slices.DeleteFunc(around, func(s square) bool { return maze[s.row][s.column] == '#' })
	}
	path := bfs.Shortest(square{1, 1}, square{1, 5}, open)
	fmt.Println(len(path)-1, "moves:", path)
	// Output: 8 moves: [{1 1} {1 2} {1 3} {2 3} {3 3} {3 4} {3 5} {2 5} {1 5}]
}

// The state is a number, and a move adds one, takes one away or doubles it. There
// is no end to the states, but the search looks only as far as the goal.
func Example_number() {
	fmt.Println(bfs.Shortest(5, 17, func(n int) []int { return []int{n + 1, n - 1, n * 2} }))
	// Output: [5 4 8 16 17]
}

// The state is three wheels, a move turns one of them a notch, and some settings
// jam the lock.
func Example_lock() {
	type wheels [3]int
	jams := []wheels{{0, 0, 1}, {0, 1, 0}}
	turn := func(from wheels) (next []wheels) {
		for wheel := range from {
			for _, notches := range []int{1, 9} {
				to := from
				to[wheel] = (to[wheel] + notches) % 10
				if !slices.Contains(jams, to) {
					next = append(next, to)
				}
			}
		}
		return next
	}
	fmt.Println(bfs.Shortest(wheels{0, 0, 0}, wheels{0, 1, 1}, turn))
	// Output: [[0 0 0] [1 0 0] [1 1 0] [1 1 1] [0 1 1]]
}

func ExampleSearch_Turns() {
	roads := map[string][]string{"A": {"B", "C"}, "B": {"A", "D"}, "C": {"A", "D"}, "D": {"B", "C"}}
	search := bfs.New("A", func(town string) []string { return roads[town] })
	for turn := range search.Turns() {
		fmt.Println("take", turn.State, "at depth", turn.Depth, "add", turn.Added, "skip", turn.Skipped, "queue", turn.Queue)
	}
	fmt.Println(search.Path("D"), search.Path("E"))
	// Output:
	// take A at depth 0 add [B C] skip [] queue [B C]
	// take B at depth 1 add [D] skip [A] queue [C D]
	// take C at depth 1 add [] skip [A D] queue [D]
	// take D at depth 2 add [] skip [B C] queue []
	// [A B D] []
}

func ExampleShortest_noPath() {
	fmt.Println(bfs.Shortest(0, 1, func(n int) []int { return []int{(n + 2) % 10} }) == nil)
	// Output: true
}
