package model

import "time"

// Action is something that a moderator or the admin did to a run, a player or a moderator.
type Action struct {
	Seq  int64
	Name string
	By   Caller
	// ByName is the acting moderator's name.
	ByName                       string
	PlayerID, RunID, ModeratorID string
	Reason                       string
	At                           time.Time
	// PartOf is the number of the first action of the same ruling. It is 0 for that one.
	PartOf int64
	// WasStatus and WasReviewed are the run's standing before the action. Earlier releases stored neither.
	WasStatus   Status
	WasReviewed bool
	IsUndo      bool
}

// Dispute is a doubt about a run. A run has at most one that is open.
type Dispute struct {
	ID       string
	Run      *Run
	OpenedAt time.Time
	// Rank is the all-time rank that the run's result is worth now, or 0 if no ruling could make it rank.
	Rank       int
	Complaints []Complaint
	// Ruling is nil while the dispute is open.
	Ruling *Action
}

// Complaint is one reason for a dispute. It has no player when the service itself complains.
type Complaint struct {
	PlayerID, PlayerName string
	RunID                string
	Reason               string
	At                   time.Time
}
