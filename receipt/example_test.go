package receipt_test

import (
	"crypto/sha256"
	"fmt"
	"log"
	"time"

	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

func Example() {
	run, _, err := replay.Parse([]byte(`{"board":"12x12","game":914,"inputs":"R7D6"}`))
	if err != nil {
		log.Fatal(err)
	}

	// The service signs the run that it accepted.
	key, err := receipt.GenerateKey()
	if err != nil {
		log.Fatal(err)
	}
	signer, err := receipt.NewSigner(key)
	if err != nil {
		log.Fatal(err)
	}
	signed, err := signer.Sign(receipt.Receipt{
		RunID:        "example-run",
		PlayerID:     "example-player",
		Result:       run.Verify().Result,
		SubmittedAt:  time.Now(),
		ReplaySHA256: sha256.Sum256(run.Canonical()),
	})
	if err != nil {
		log.Fatal(err)
	}

	// Anyone with the public key and the replay can check it, offline.
	opened, err := receipt.Open(signed, signer.VerifierKey())
	if err != nil {
		log.Fatal(err)
	}
	if err := opened.Check(run); err != nil {
		log.Fatal(err)
	}
	fmt.Println(opened.RunID, "scored", opened.Result.Score)
	// Output: example-run scored 4
}
