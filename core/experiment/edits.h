#pragma once

#include <string>
#include <vector>

#include "core/experiment/experiment.h"

namespace loupe {

/// Gives a setting this value in every cell whose method or condition does not name the setting itself.
void setThroughout(Experiment& experiment, const std::string& key, const std::string& value);

/// Replaces the sweep, also on the papers' own datasets.
void setSweep(Experiment& experiment, Sweep sweep);

/// Adds a method with exactly these settings; a number follows its name if that is taken.
void addMethod(Experiment& experiment, const std::string& name, Settings settings);

/// Drops the other methods, and the baselines that name them. Throws InputError, listing the methods.
void keepMethods(Experiment& experiment, const std::vector<std::string>& names);

}  // namespace loupe
