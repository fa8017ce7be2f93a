#pragma once

#include "game/dictionaries.h"

#include <QWidget>

class QCheckBox;

namespace Ui {
class ListUseBox;
}

namespace wordring {

/// Asks how a list is to be used, and for which games.
class ListUseBox : public QWidget {
    Q_OBJECT

public:
    explicit ListUseBox(QWidget* parent = nullptr);
    ~ListUseBox() override;

    /// With no `kind`, every game is ticked. The box never outlives the dictionaries.
    void offer(Dictionaries& dictionaries, std::optional<GameKind> kind);
    void setUse(ListUse use);
    /// Sets the use unless it is settled. A list to be learned gets Gentle, in case it is practised.
    void suggest(ListUse use);
    /// Whether the player has made a choice here.
    bool isSettled() const { return m_touched; }
    /// For the built-in dictionary, which leaves only the games to choose.
    void setUseFixed(bool fixed);

    ListUse use() const;
    std::vector<GameKind> games() const;
    /// Has new games of the ticked kinds use the list in this way, and gives notice of it.
    void apply(const DictionaryRef& list) const;

signals:
    void changed();

private:
    bool isGentleNow() const;
    void refresh();

    std::unique_ptr<Ui::ListUseBox> m_ui;
    Dictionaries* m_dictionaries = nullptr;
    std::map<GameKind, QCheckBox*> m_gameBoxes;
    bool m_touched = false;
};

} // namespace wordring
