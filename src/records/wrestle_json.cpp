#include "records/play_json.h"
#include "rules/wrestle/wrestle_rules.h"

namespace wordring {

namespace {

class WrestleJson : public PlayJson {
    Q_DECLARE_TR_FUNCTIONS(WrestleJson)

public:
    QJsonObject settings(const Play& play) const override
    {
        const auto& [rounds, clockSeconds, startChoice, start, fresh] = std::get<WrestlePlay>(play).settings;
        QJsonObject json{{"rounds", rounds}, {"startChoice", keyOf(startChoice)}};
        if (clockSeconds != 0)
            json["clockSeconds"] = clockSeconds;
        if (fresh)
            json["fresh"] = true;
        if (!start.empty())
            json["start"] = lettersText(start);
        return json;
    }

    Play readSettings(const JsonField& root) const override
    {
        WrestleSettings settings{.rounds = root.number("rounds", 1, maxRounds), .fresh = root.flag("fresh")};
        if (root.has("start"))
            settings.start = root["start"].letters();
        if (root.has("startChoice"))
            settings.startChoice = root["startChoice"].choice<StartChoice>();
        if (root.has("clockSeconds"))
            settings.clockSeconds = root.number("clockSeconds", 0, maxClockSeconds);
        return WrestlePlay{settings};
    }

    QJsonArray entries(const GameRecord& record, std::size_t first) const override
    {
        Wrestle position = positionOf(record, 0);
        bool scored = first == 0;
        return toArray(std::span(record.as<WrestlePlay>().moves).subspan(first), [&](const RecordedMove& recorded) {
            const auto& [move, accepted] = recorded;
            QJsonObject json =
                move.isPass() ? QJsonObject{{"pass", true}} : QJsonObject{{"word", lettersText(move.word)}};
            if (!move.cards.empty())
                json["cards"] = keyArray(move.cards);
            if (accepted)
                json["verdict"] = keyOf(Verdict::Ok);
            scored = scored && accepted && (move.isPass() || record.language().isLetters(move.word)) &&
                     position.judgeForm(move) == Verdict::Ok;
            if (scored)
                json["points"] = position.play(move).points();
            return json;
        });
    }

    void readEntries(GameRecord& record, const JsonField& root) const override
    {
        auto& [settings, moves] = record.as<WrestlePlay>();
        settings.start = root["start"].letters();
        const JsonField list = root["moves"];
        if (const int turns = record.seats() * settings.rounds; list.size() > turns)
            list.at(turns).fail(tr("move %1 comes after the end of the game").arg(turns + 1));
        moves = list.items(readMove);
    }

    QJsonObject replay(const GameRecord& record) const override
    {
        return {{"moves", entries(record, 0)}, {"chain", lettersText(positionOf(record).chain().letters())}};
    }

    QJsonObject turn(const GameRecord& record, int /*seat*/) const override
    {
        const std::shared_ptr<const Wrestle> latest = latestPosition(record);
        const Wrestle& position = *latest;
        CardOrder hand(allCards.begin(), allCards.end());
        std::erase_if(hand, [&](Card card) { return !position.hand(position.seatToMove()).has(card); });
        return {{"seat", position.seatToMove()},
                {"chain", lettersText(position.chain().letters())},
                {"hand", keyArray(hand)},
                {"scores", toArray(position.scores())}};
    }

private:
    static RecordedMove readMove(const JsonField& field)
    {
        Move move;
        const bool pass = field.flag("pass");
        if (!pass || field.has("word"))
            move.word = field["word"].word();
        if (pass != move.isPass())
            field["word"].fail(pass ? tr("a pass can't have a word")
                                    : tr("the word is empty; a pass is {\"pass\": true}"));
        if (const JsonField cards = field["cards"]; cards.isGiven())
            move.cards = cards.items(std::mem_fn(&JsonField::choice<Card>));
        return {move, field.has("verdict") && field["verdict"].choice<Verdict>() == Verdict::Ok};
    }
};

} // namespace

const PlayJson& wrestleJson()
{
    static const WrestleJson json;
    return json;
}

} // namespace wordring
