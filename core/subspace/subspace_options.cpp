#include "core/subspace/subspace_options.h"

#include "core/subspace/methods.h"

namespace loupe {

Parameters parametersOf(SubspaceOptions& options) {
  std::vector<Choice> methods;
  for (const SubspaceMethod& method : subspaceMethods()) {
    methods.push_back({std::string(method.name), std::string(method.label)});
  }
  return {
      {{"subspace", "Method", "How the directions W in which faces are compared are learnt; w/o DR compares pixels.",
        "", "W = argmin Σ ‖W′xᵢ − W′xⱼ‖² Sᵢⱼ / Σ ‖W′xᵢ − W′xⱼ‖² Sᵖᵢⱼ"},
       options.method,
       methods},
      {{"dimension", "Dimension d", "How many columns of W are kept. LDA has one fewer than there are subjects.", "",
        "y = W′(x − mean), with W of m × d"},
       options.dimension,
       {1, kAll, 1, "", "all"}},
      {{"shrinkage", "Shrinkage",
        "Steadies LDA, MFA and LPP when images are few. 0 is the Fisherface form: PCA to N − c, columns of unit "
        "length.",
        "", "S ← (1 − γ) S + γ mean(diag S) I"},
       options.shrinkage,
       {0, 1, 0.05}},
      {{"components", "Components",
        "How many principal components W and W♯ share. Too many, and they fit misaligned faces as well as aligned "
        "ones; auto is a quarter of the pixels, at most 300.",
        "", "d + r ≤ components"},
       options.components,
       {kAutomatic, kAll, 1, "auto", "all"}},
      {{"complement", "Complement r", "How many columns of W♯ help W to reconstruct a face. With 0, W is on its own.",
        "", "x̂ = mean + W y + W♯ y♯"},
       options.complement,
       {0, kAll, 1, "", "all"}},
      {{"neighbors", "Neighbours", "MFA and LPP keep each image close to this many of its nearest.", "",
        "Sᵢⱼ > 0 if xⱼ is among the nearest of xᵢ"},
       options.neighbors,
       {1, 100}},
      {{"marginal-pairs", "Marginal pairs", "MFA pushes apart this many closest pairs between each subject and others.",
        "", "Sᵖᵢⱼ = 1 for a subject's closest pairs with others"},
       options.marginalPairs,
       {1, 1000}},
  };
}

}  // namespace loupe
