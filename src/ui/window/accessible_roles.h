#pragma once

namespace wordring {

/// Tells assistive tools what our painted widgets are. Without a role, screen readers skip them as filler.
void installAccessibleRoles();

} // namespace wordring
