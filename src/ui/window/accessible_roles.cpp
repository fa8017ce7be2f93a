#include "ui/window/accessible_roles.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace wordring {
namespace {

QAccessibleInterface* interfaceFor(const QString& className, QObject* object)
{
    static const QHash<QString, QAccessible::Role> roles{{"wordring::TileCanvas", QAccessible::Canvas},
                                                         {"wordring::TilePicture", QAccessible::Graphic},
                                                         {"wordring::HandView", QAccessible::StaticText},
                                                         {"wordring::Notification", QAccessible::Notification},
                                                         {"wordring::LineGraph", QAccessible::Chart}};
    return roles.contains(className) ? new QAccessibleWidget(static_cast<QWidget*>(object), roles[className]) : nullptr;
}

} // namespace

void installAccessibleRoles()
{
    QAccessible::installFactory(interfaceFor);
}

} // namespace wordring
