#pragma once

class QString;
class QWidget;

namespace wordring {

/// Has a screen reader speak `text`, which happened in `page`.
void announce(QWidget* page, const QString& text);

} // namespace wordring
