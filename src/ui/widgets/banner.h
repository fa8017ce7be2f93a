#pragma once

#include <QElapsedTimer>
#include <QFrame>

#include <functional>
#include <memory>

namespace Ui {
class Banner;
}

namespace wordring {

/// A message or a question that appears in place, where other apps would open a message box. Hidden at first.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);
    ~Banner() override;

    QString text() const;

public slots:
    /// Adds to any message that has not been dismissed yet.
    void tell(const QString& message);
    void ask(const QString& question, const QString& yes, std::function<void()> ifYes);
    /// Like ask(), for what can't be undone: a stray Enter answers no.
    void confirm(const QString& question, const QString& yes, std::function<void()> ifYes);
    void accept();
    void dismiss();
    /// Dismisses a message that has been on show long enough to be read.
    void dismissIfRead();

signals:
    void shownChanged(bool shown);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void present(const QString& text, const QString& yes);

    std::unique_ptr<Ui::Banner> m_ui;
    std::function<void()> m_ifYes;
    QElapsedTimer m_age;
};

} // namespace wordring
