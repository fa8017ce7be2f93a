#pragma once

#include "net/invitation.h"
#include "storage/preference_file.h"

#include <QDialog>

namespace Ui {
class NetworkDialog;
}

namespace wordring {

/// Asks where to host or what to join. Whoever answers its signals accepts it, or shows a problem in it.
class NetworkDialog : public QDialog {
    Q_OBJECT

public:
    NetworkDialog(PreferenceFile& preferences, QWidget* parent);
    ~NetworkDialog() override;

    /// For a saved game whose table can't open where it was: asks only for another address or port.
    void askOnlyWhereToHost(const net::Invitation& former);
    GameKind chosenGame() const;
    void showHostProblem(const Problem& problem);
    void showJoinProblem(const Problem& problem);
    /// Says that the host is being asked for a seat that is away.
    void showAsking();

signals:
    void hostWanted(const QHostAddress& address, quint16 port);
    void joinWanted(const wordring::net::Invitation& invitation);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QHostAddress chosenAddress() const;
    void explainAddress();
    void keepName();
    void join();

    std::unique_ptr<Ui::NetworkDialog> m_ui;
    PreferenceFile& m_preferences;
};

} // namespace wordring
