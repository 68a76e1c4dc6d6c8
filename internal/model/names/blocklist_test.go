package names

import "testing"

func TestBlocklist(t *testing.T) {
	list := NewBlocklist([]string{
		"Asp", "turnip", "admin*\r", "\ufeff*bot", "*venom*", "king cobra", "mail", "fall", "*corn*",
		"88", "вор", "ра", "Straße", "🍆", "*", "", "萝卜", "かぶ", "ビーツ", "ผักกาด",
	})
	for _, name := range []string{
		"ASP", "the asp", "a.s.p", "the a.s.p", "ａｓｐ", "Administrator", "snakebot",
		"antivenoms", "King-Cobra", "kingcobra", "STRASSE",
		"turnip1", "1turnip", "my2turnip3s", "tur2nip", "turnip٣", "turnip🐍", "turnip+",
		"snakebot9", "turnip\u2800", "tur\u2800nip",
		"turn1p", "turn1p2", "turni\u0440", "\u0422URNIP", "TURN\u0406P", "\u0422urnIp",
		"adrnin", "ad\u041cin", "snakeb0t", "faII",
		"88", "adder88", "ВОР", "Bор", "🍆", "big🍆", "fa\u04cf\u04cf",
		"我是萝卜", "萝卜头", "大萝 卜们", "あかぶた", "赤ビーツー", "ฉันคือผักกาดขาว", "我是turnip啊", "x萝卜x",
	} {
		if !list.Blocks(name) {
			t.Errorf("%+q is allowed", name)
		}
	}
	for _, name := range []string{
		"wasp", "aspen", "ASPIre", "badminton", "bottle", "cobra", "🐍", "...", "turnipfield", "turnipfield1",
		"mall", "FAIL", "comet", "adder1988", "828", "ворон", "раб", "萝莉", "萝大卜", "我是wasp", "かぷ",
	} {
		if list.Blocks(name) {
			t.Errorf("%+q is blocked", name)
		}
	}
	if (Blocklist{}).Blocks("asp") {
		t.Error("the zero list blocks a name")
	}
}
