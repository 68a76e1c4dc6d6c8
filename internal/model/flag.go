package model

// Flag is a flag as it is stored: figures, from which its sentence is written when it is read.
type Flag struct {
	Name string `json:"name"`
	// Signs has a list for each sign that raised the flag: the sign's number, and then its figures.
	Signs [][]int `json:"n,omitempty"`
	// RunID names the earlier run that a copy follows.
	RunID string `json:"run,omitempty"`
	// Detail is the sentence of a flag that an earlier release stored in words.
	Detail string `json:"detail,omitempty"`
}
