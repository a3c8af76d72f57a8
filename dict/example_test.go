package dict_test

import (
	"context"
	"fmt"
	"log"

	"github.com/wordladder/wordladder/dict"
)

func ExampleLoad() {
	english, err := dict.Load(dict.English, nil)
	if err != nil {
		log.Fatal(err)
	}
	ladder, err := english.Solve(context.Background(), "cold", "warm")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ladder)
	// Output: [cold cord card ward warm]
}

func ExampleFor() {
	fmt.Println(dict.For("summer", "winter"))
	fmt.Println(dict.For("여름", "겨울"))
	// Output:
	// en
	// ko
}
