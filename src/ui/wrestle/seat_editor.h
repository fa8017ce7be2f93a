#pragma once

#include "rules/record.h"

#include <QWidget>

#include <memory>

namespace Ui {
class SeatEditor;
}

namespace wordring {

/// One seat of a Word Wrestle set-up: a person and their name, or an AI and what it is like.
class SeatEditor : public QWidget {
    Q_OBJECT

public:
    explicit SeatEditor(QWidget* parent);
    ~SeatEditor() override;

    /// `usualName` is what a nameless seat will be called.
    void showSeat(int seat, const Player& player, const QString& usualName, bool removable);
    Player player() const;

signals:
    void edited();
    void removeWanted();

private:
    std::unique_ptr<Ui::SeatEditor> m_ui;
};

} // namespace wordring
