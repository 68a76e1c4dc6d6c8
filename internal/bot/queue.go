package bot

// A bucketQueue is Dial's priority queue: a ring with one list for each cost.
// Every cost pushed must be from the last one popped to less than buckets above it.
type bucketQueue struct {
	first   [buckets]int32 // by cost: an index in entries, or 0 for none
	entries []entry
	cost    int
	waiting int
}

const buckets = 512

type entry struct {
	square square
	next   int32
}

func newBucketQueue(pushes int) bucketQueue {
	return bucketQueue{entries: make([]entry, 1, 1+pushes)}
}

func (q *bucketQueue) reset() {
	*q = bucketQueue{entries: q.entries[:1]}
}

func (q *bucketQueue) push(s square, cost int) {
	first := &q.first[cost%buckets]
	q.entries = append(q.entries, entry{s, *first})
	*first = int32(len(q.entries) - 1)
	q.waiting++
}

// pop removes a square of the lowest cost.
func (q *bucketQueue) pop() (s square, cost int, ok bool) {
	if q.waiting == 0 {
		return nowhere, 0, false
	}
	for q.first[q.cost%buckets] == 0 {
		q.cost++
	}
	first := &q.first[q.cost%buckets]
	e := q.entries[*first]
	*first = e.next
	q.waiting--
	return e.square, q.cost, true
}
