package main

import "testing"

func TestAuditUnderOtherRules(t *testing.T) {
	const wrapped = `{"board":"6x6","rules":{"snake":[[5,0],[4,0],[4,0]],"wrap":true,"tick_ms":100},"game":914,` +
		`"inputs":"R1U1"}`
	verify(t, wrapped, "audit", "-").want(t, allWell, `game 914 on 6x6
  snake: [[5,0],[4,0],[4,0]]
  wrap: true
  tick_ms: 100
`, `
     : : : : : : : :
   0 : ┘ . . . . o─:
`, "   5 : ^ . . . . . :")
}
