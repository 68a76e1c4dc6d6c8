package web

import "github.com/snakeproof/snakeproof/client"

type proofData struct {
	ServiceURL string
	Key        string
	Entries    int
}

func proofPage(v visit) (view, error) {
	log, err := v.api.Log(v.Context())
	if err != nil {
		return view{}, err
	}
	keys, err := v.api.ReceiptKeys(v.Context())
	if err != nil {
		return view{}, err
	}
	return view{template: "proof", data: proofData{ServiceURL: v.serviceURL, Key: keys[0], Entries: int(log.Size)}}, nil
}

// placeInLog returns nil for a rejected run, and also on failure, since the run's page is of use without it.
func placeInLog(v visit, run client.Run) *client.LogPlace {
	if run.Status == client.Rejected {
		return nil
	}
	place, err := v.api.LogPlace(v.Context(), run.ID)
	if err != nil {
		return nil
	}
	return &place
}
