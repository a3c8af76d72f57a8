package machine

import (
	"syscall"
	"unsafe"
)

const hugePage = 2 << 20

// Array is make([]T, n) for a large array of numbers that will be used all
// over. Huge pages spare it most of its page faults and TLB misses.
func Array[T any](n int) []T {
	array := make([]T, n)
	if size := n * int(unsafe.Sizeof(array[0])); size >= hugePage {
		memory := unsafe.Slice((*byte)(unsafe.Pointer(&array[0])), size)
		_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // only advice
	}
	return array
}
