#include "ui/widgets/banner.h"

#include "ui/widgets/announcer.h"
#include "ui_banner.h"

#include <QKeyEvent>

namespace wordring {

Banner::Banner(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::Banner>())
{
    m_ui->setupUi(this);
    hide();
    m_ui->acceptButton->installEventFilter(this);
    connect(m_ui->acceptButton, &QPushButton::clicked, this, &Banner::accept);
    connect(m_ui->dismissButton, &QPushButton::clicked, this, &Banner::dismiss);
}

Banner::~Banner() = default;

QString Banner::text() const
{
    return m_ui->bannerText->text();
}

void Banner::tell(const QString& message)
{
    constexpr qsizetype mostLines = 3;
    QStringList lines = isHidden() || m_ifYes ? QStringList() : text().split('\n');
    lines.removeAll(message);
    lines << message;
    m_ifYes = nullptr;
    present(lines.last(std::min(lines.size(), mostLines)).join('\n'), {});
    announce(this, message);
}

void Banner::ask(const QString& question, const QString& yes, std::function<void()> ifYes)
{
    m_ifYes = std::move(ifYes);
    present(question, yes);
    m_ui->acceptButton->setFocus();
    announce(this, question);
}

void Banner::confirm(const QString& question, const QString& yes, std::function<void()> ifYes)
{
    m_ifYes = std::move(ifYes);
    present(question, yes);
    m_ui->dismissButton->setFocus();
    announce(this, question);
}

void Banner::accept()
{
    const std::function<void()> ifYes = m_ifYes;
    dismiss();
    if (ifYes)
        ifYes();
}

void Banner::dismiss()
{
    m_ifYes = nullptr;
    if (isHidden())
        return;
    hide();
    emit shownChanged(false);
}

void Banner::dismissIfRead()
{
    constexpr qint64 readingMilliseconds = 4000;
    if (isVisible() && m_age.hasExpired(readingMilliseconds))
        dismiss();
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The question may appear under the mouse, between the two halves of a double click.
    return event->type() == QEvent::MouseButtonDblClick;
}

void Banner::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel))
        dismiss();
    else
        QFrame::keyPressEvent(event);
}

void Banner::present(const QString& text, const QString& yes)
{
    m_ui->bannerText->setText(text);
    m_ui->acceptButton->setText(yes);
    m_ui->acceptButton->setVisible(!yes.isEmpty());
    m_ui->dismissButton->setText(yes.isEmpty() ? tr("OK") : tr("Not now"));
    m_age.start();
    show();
    emit shownChanged(true);
}

} // namespace wordring
