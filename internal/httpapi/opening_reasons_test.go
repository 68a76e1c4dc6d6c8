package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func TestTheServicesReasonsComeFirstAndOnceAndOutlastAComplainant(t *testing.T) {
	s := start(t)
	adder, run := s.entrant("adder", toured(t, 1, 0))
	opening := only(t, s.queue()).Reasons
	mamba := s.register("mamba")
	equal(t, "the reasons that a complainant sees", len(s.dispute(mamba, run.ID).Reasons), 1)

	s.change(adder, client.PlayerChange{Division: new(client.Bot)})
	s.change(adder, client.PlayerChange{Division: new(client.Human)})
	dispute := only(t, s.queue())
	equal(t, "the reasons before the complaint", dispute.Reasons[:len(dispute.Reasons)-1], opening)
	s.send(request{
		line: "POST /v1/disputes/" + dispute.ID + "/ruling", token: s.AdminToken,
		body: `{"decision":"keep","reason":"Fine.","reasons_seen":` + show(len(opening)) + `}`,
	}).refused(t, http.StatusConflict, "conflict")

	did(mamba.api.DeletePlayer(s.ctx, mamba.ID)).must(t)
	equal(t, "the reasons that are left", only(t, s.queue()).Reasons, opening)
}
