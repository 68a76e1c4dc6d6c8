package web_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

func TestABannedPlayerIsToldWhy(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	b.deal(game914)
	testkit.Must(s.Admin().ChangePlayer(t.Context(), player.ID, client.PlayerChange{Banned: new(true), Reason: markup}))(t)
	b.play(oneApple)
	b.see("#end-stamp", "not ranked")
	b.see("#end-note", markup)
	b.click("#end-watch")
	b.see("#run-status", "banned")
	b.see("#ban-notice", markup)
}

func TestARunsStatusAndItsReasonComeFirst(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	_, mamba := s.Player("mamba")
	honest, removed := s.submit(mamba, on914(t, "U7")), s.submit(adder, on914(t, oneApple))
	moderator := s.Client.As(testkit.Must(s.Admin().AddModerator(t.Context(), "mongoose"))(t).Token)
	testkit.Must(moderator.SetRunStatus(t.Context(), removed.ID, client.Disqualified, markup))(t)
	repeat := s.submit(adder, on914(t, "R7D1L12"))

	b := s.tab()
	b.open("/runs/" + removed.ID + "?tick=0")
	b.see("#run-status", markup)
	b.see("#rulings", "Disqualified by the moderator mongoose")
	b.see(".audit .badge", "disqualified")
	expect(t, "whether anything is called verified", b.visible(".badge.verified"), false)

	b.open("/runs/" + honest.ID + "?tick=0&vs=" + removed.ID)
	b.see("#verdicts", "disqualified adder: A moderator took it off the leaderboards: "+markup)
	b.see(".audit:nth-child(2) .badge", "disqualified")

	b.open("/runs/" + repeat.ID + "?tick=0")
	b.see("#run-status", "Held, awaiting a ruling. This run follows the path of one that was disqualified")
}

func TestAPlayerFollowsTheirDispute(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, mamba := s.Player("mamba")
	run := s.submit(mamba, on914(t, oneApple))
	b := s.tab()
	b.open("/runs/" + run.ID + "?tick=0")
	b.click("#dispute summary")
	b.fill("#name", "adder"+kb.Enter)
	b.fill("#reason", "too good")
	b.click("#dispute-form button")
	b.see("#dispute-state", "Awaiting a ruling")
	b.reload()
	b.click("#dispute-state a")
	b.see("#dispute-list", "The run of mamba, 4 on 12x12Awaiting a ruling")

	dispute := testkit.Must(s.Admin().Disputes(t.Context(), client.Open, client.Page{}))(t).Disputes[0]
	testkit.Must(s.Admin().Rule(t.Context(), dispute.ID, client.Disqualify, "A slip."))(t)
	slip := testkit.Must(s.Admin().History(t.Context(), "", client.Page{}))(t).History[0]
	if err := s.Admin().Undo(t.Context(), slip.RulingID, ""); err != nil {
		t.Fatal(err)
	}
	b.reload()
	b.see("#dispute-list", "Reinstated for now: a moderator will look again.")

	testkit.Must(s.Admin().Rule(t.Context(), dispute.ID, client.Keep, markup))(t)
	b.reload()
	b.see("#dispute-list", "Run kept "+markup)

	for _, later := range []struct {
		status client.Status
		shown  string
	}{{client.Disqualified, "Run disqualified"}, {client.Verified, "Reinstated"}} {
		testkit.Must(s.Admin().SetRunStatus(t.Context(), dispute.RunID, later.status, "A second look."))(t)
		b.open("/account")
		b.see("#dispute-list", later.shown+" A second look.")
	}
	if err := s.Admin().DeletePlayer(t.Context(), dispute.Run.Player.ID); err != nil {
		t.Fatal(err)
	}
	b.open("/account")
	b.see("#dispute-list", "Run erased A moderator deleted its player.")
}
