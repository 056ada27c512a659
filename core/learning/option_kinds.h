#pragma once

#include "core/learning/option_table.h"

// How each kind of option value is read from text and written back.

namespace plab {

enum class NumberRange { Positive, NotNegative, Share };

int choiceIndex(const std::vector<OptionSpec::Choice>& choices, const QString& name);
OptionSpec choiceList(const std::vector<OptionSpec::Choice>& choices);

/// The choices stand for the values `first`, `first` + 1, …
template <typename Value>
OptionSpec choiceOption(Value TrainingOptions::*member,
                        const std::vector<OptionSpec::Choice>& choices, int first = 0) {
    OptionSpec spec = choiceList(choices);
    spec.text = [=](const TrainingOptions& options) {
        return choices[int(options.*member) - first].name;
    };
    spec.parse = [=](TrainingOptions& options, const QString& text) {
        const int index = choiceIndex(choices, text);
        options.*member = Value(std::max(0, index) + first);
        return index >= 0;
    };
    return spec;
}

OptionSpec flagOption(bool TrainingOptions::*member);
OptionSpec wholeOption(std::int64_t TrainingOptions::*member, std::int64_t highest);
OptionSpec numberOption(std::optional<double> TrainingOptions::*member, NumberRange range,
                        const QString& whenEmpty);
OptionSpec orderOption(const std::vector<OptionSpec::Choice>& choices);
OptionSpec weightsOption();
OptionSpec biasOption();
OptionSpec positiveOption();
OptionSpec picksOption();

} // namespace plab
