package engine

// Play is the fast way to press and tick through a whole log, in which the
// capitals U, D, L and R are presses and a number is that many ticks: "R7D6".
// It returns the ticks on which apples were eaten. It stops, and ok is false, at
// a tick that [Game.Tick] would refuse or at any other character.
func (g *Game) Play(log string) (appleTicks []int, ok bool) {
	at, pending := 0, 0 // how far log has been read, and ticks read but not played
	for {
		if g.started && !g.Over() && g.turns.isEmpty() {
			at, pending = g.cruise(log, at, pending)
		}
		switch {
		case pending > 0:
			pending--
			if !g.tick() {
				return appleTicks, false
			}
			if g.lastAppleTick == g.ticks {
				appleTicks = append(appleTicks, g.ticks)
			}
		case at == len(log):
			return appleTicks, true
		case isDigit(log[at]):
			pending, at = readCount(log, at)
		case keyOf(log[at]) != notAKey:
			g.Press(keyOf(log[at]))
			at++
		default:
			return appleTicks, false
		}
	}
}

// readCount reads the number at log[at]. A count too large for any straight line
// comes back as some such count.
func readCount(log string, at int) (count, end int) {
	for ; at < len(log) && isDigit(log[at]); at++ {
		count = min(count*10+int(log[at]-'0'), 10*maxSide)
	}
	return count, at
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// cruise is Play's inner loop for what nearly all of a log is: one press on an
// empty queue, a count of one or two digits, and moves onto open squares. It
// returns at anything else. It exists for speed: with no calls the state stays
// in registers, and a tick is one load and one store.
func (g *Game) cruise(log string, at, pending int) (int, int) {
	heading, head, headStamp, tailStamp := g.turns.heading, g.head, g.headStamp, g.tailStamp
	step := g.grid.steps[heading%4]
cruising:
	for headStamp <= renewAbove {
		// Looked up early, so that these loads need not wait for the stores below.
		next := notAKey
		if 0 <= at && at < len(log)-3 {
			next = headingAfter[heading%4][log[at]]
		}
		nextStep := g.grid.steps[next%4]

		for ; pending > 0; pending-- {
			if !isOpen(g.grid.stamps[head+step], tailStamp) {
				break cruising
			}
			head += step
			headStamp++
			tailStamp++
			g.grid.stamps[head] = headStamp
		}

		if next == notAKey {
			break
		}
		count := int(log[at+1]) - '0'
		if count < 1 || count > 9 {
			break
		}
		if isDigit(log[at+2]) {
			if isDigit(log[at+3]) {
				break
			}
			count = count*10 + int(log[at+2]-'0')
			at++
		}
		heading, step, at, pending = next, nextStep, at+2, count
	}
	g.ticks += int(headStamp - g.headStamp)
	g.turns, g.head, g.headStamp, g.tailStamp = emptyQueue(heading), head, headStamp, tailStamp
	return at, pending
}

// headingAfter tabulates the rules of the queue for cruise: the next tick's
// heading, by the present one and the letter pressed while the queue is empty.
var headingAfter = func() (table [4][256]Direction) {
	for heading := range table {
		for letter := range table[heading] {
			table[heading][letter] = notAKey
			if key := keyOf(byte(letter)); key != notAKey {
				queue, _ := emptyQueue(Direction(heading)).press(key)
				table[heading][letter] = queue.take().heading
			}
		}
	}
	return table
}()
