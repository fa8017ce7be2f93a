#include "game/new_game.h"
#include "net/rig.h"
#include "support/lexicons.h"
#include "system/letters.h"

namespace wordring::test {

class ForeignTableTest : public QObject {
    Q_OBJECT

    /// Words of a language that no guest can have installed.
    static Dictionary swedish()
    {
        Language language = Language::english();
        language.code = "sv";
        language.alphabet += Word("äåö");
        return {Lexicon::build({{.word = "elände"},
                                {.word = "dekor"},
                                {.word = "rota", .offensive = true},
                                {.word = "eländet", .formOf = "elände"}},
                               language),
                {.id = "1", .language = "sv"}};
    }

    /// Ann hosts with those words, and the guest has the first seat.
    struct Table {
        Table(App& guest, Play play)
            : host({.players = {guestSeat, {"Ann"}}, .play = play, .dictionary = swedish().ref}, {}, quickRetry)
        {
            QVERIFY(host.listen({QHostAddress::LocalHost, 0, tableCode}) && guest.join(host.invitation(), "Ben"));
            GameRecord game = dealGame(host.setup(), swedish());
            game.play = std::move(play);
            referee = std::make_unique<GameController>(ClaimedGame{game}, swedish(), Opponent(), nullptr);
            host.referee(*referee);
            referee->begin();
            QVERIFY(eventually([&] { return guest.table->game() != nullptr; }));
        }

        net::Host host;
        std::unique_ptr<GameController> referee;
    };

private slots:
    void aGuestPlaysWithoutTheLanguage()
    {
        App ben;
        const Table table(ben, WrestlePlay{{.rounds = 1, .startChoice = StartChoice::Typed, .start = "kanel"}});
        Word root;
        connect(&ben.game(), &LiveGame::refused, this,
                [&](const Move&, const Judgement& judgement) { root = judgement.root; });
        QVERIFY(ben.game().submit(0, {.word = "eländet"}) && eventually([&] { return lettersText(root) == "elände"; }));
        QVERIFY(ben.play({.word = root}) && eventually([&] { return table.referee->record().awaits(1); }));
        QVERIFY(table.referee->submit(1, {.word = "dekor"}) &&
                eventually([&] { return ben.game().record().isOver(); }));
        QCOMPARE(lettersText(positionOf(ben.stored()).chain().letters()), "kaneländekor");
        QCOMPARE(ben.stored().dictionary.language, "sv");
    }

    void suchAGuestLearnsFromTheHostWhatToMask()
    {
        App ben;
        const Table table(ben, ForgerPlay{{.rounds = 1, .submissions = 1}, {{.rack = "rotaenä"}}});
        QVERIFY(table.referee->submit(1, {.word = "rota"}) && ben.play({.word = "ren"}));
        QVERIFY(eventually([&] { return ben.game().record().isOver(); }));
        const std::optional<WordId> id = ben.game().lexicon()->find("rota");
        QVERIFY(id && ben.game().lexicon()->facts(*id).offensive);
    }

    void aBotIsToldTheAlphabetAndHasItsWordsFolded()
    {
        WORDRING_NEEDS_LANGUAGES();
        App ann;
        GameRecord setup = tableSetup({guestSeat, {"Ann"}});
        setup.dictionary.language = "es";
        Wire bot(ann.host(setup));
        bot.hello("Bot");
        const QJsonObject table = bot.next("table");
        QCOMPARE(table["language"], "es");
        QCOMPARE(table["keyboard"], "qwertyuiop asdfghjklñ zxcvbnm");
        ann.hosted().start();
        bot.move(bot.next("turn")["turn"].toInt(), "AMÑ~");
        QCOMPARE(bot.next("refused")["word"], "amñ~");
        bot.move(0, "Compañía");
        QCOMPARE(bot.next("moved")["word"], "compañia");
    }
};

WORDRING_TEST(ForeignTableTest)

} // namespace wordring::test

#include "foreign_table_test.moc"
