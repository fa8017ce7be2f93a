#include "ui/window/network_door.h"

namespace wordring {

NetworkDoor::NetworkDoor(GameSession&, QWidget&, QBoxLayout&) {}
void NetworkDoor::showDialog() {}
bool NetworkDoor::resume(const std::string&)
{
    return false;
}
bool NetworkDoor::requestRematch()
{
    return false;
}
void NetworkDoor::leave() {}

} // namespace wordring
