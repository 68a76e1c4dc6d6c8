package httpapi

import (
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/copies"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
	"github.com/snakeproof/snakeproof/replay"
)

const maxPacePoints = 200

// evidence simulates first, so that it holds no core while the database looks for the nearest run.
func (s *server) evidence(c *call) error {
	var (
		answer   = client.Evidence{Readings: []client.Reading{}}
		examined *evidence.Evidence
		subject  copies.Subject
	)
	err := s.analyse(c, func(run *model.Run, r replay.Replay) (err error) {
		_, examined = evidence.Examine(r)
		subject = copies.Subject{Run: run, Hashes: new(copies.HashesOf(examined, run.Board, run.Game, run.Result.Apples))}
		if run.Status != model.Rejected {
			answer.Readings = xslices.Map(examined.Readings(), func(r evidence.Reading) client.Reading {
				return client.Reading(r)
			})
		}
		answer.Pace, err = paceOf(r, examined)
		return err
	})
	if err != nil || subject.Hashes.Fingerprint == nil {
		return c.reply(answer, err)
	}
	return s.read(c, func(tx *store.Tx) (any, error) {
		player := subject.Run.Player.Seq
		stored := runs.LedgersOf(tx, player)
		index, err := copies.Look(tx, subject.Run.Board, []*copies.Subject{&subject})
		if err != nil {
			return nil, err
		}
		ledgers, err := stored()
		if err != nil {
			return nil, err
		}
		answer.Readings = append(answer.Readings, client.Reading(evidence.CarriedReading(ledgers[player])))
		if nearest, similarity := index.Nearest(&subject, examined); nearest != nil {
			answer.Nearest = &client.NearestRun{RunID: nearest.ID, SharedLegs: similarity.SharedLegs, Legs: similarity.Legs}
		}
		return answer, nil
	})
}

func paceOf(r replay.Replay, examined *evidence.Evidence) (client.Pace, error) {
	game, err := r.NewGame()
	if err != nil {
		return client.Pace{}, err
	}
	appleTicks, _ := game.Play(r.Inputs.String())
	pace := client.Pace{
		Ticks:  game.Ticks(),
		Points: make([]client.PacePoint, min(len(appleTicks), maxPacePoints)),
		Idling: xslices.Map(examined.Idling(), func(r evidence.TickRange) client.TickRange { return client.TickRange(r) }),
	}
	for i := range pace.Points {
		apples := (i + 1) * len(appleTicks) / len(pace.Points)
		pace.Points[i] = client.PacePoint{Tick: appleTicks[apples-1], Apples: apples}
	}
	return pace, nil
}
