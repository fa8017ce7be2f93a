#pragma once

class QString;
class QWidget;

namespace wordring {

/// Has a screen reader speak `text`, which happened in `page`.
void announce(QWidget* page, const QString& text);

/// Sets an accessible name only if it differs, since a screen reader speaks it each time that it is set.
void updateAccessibleName(QWidget* widget, const QString& accessibleName);

} // namespace wordring
