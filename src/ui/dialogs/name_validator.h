#pragma once

#include "rules/record.h"
#include "wordlists/name_mask.h"

#include <QValidator>

namespace wordring {

/// Keeps a player's name within its limit, and free of direction controls. QLineEdit's own limit counts UTF-16 units,
/// and would halve an emoji.
class NameValidator : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& input, int& /*cursor*/) const override
    {
        const std::u32string characters = withoutDirectionControls(input).toStdU32String();
        input = QString::fromStdU32String(characters.substr(0, maxNameLength));
        return Acceptable;
    }
};

} // namespace wordring
