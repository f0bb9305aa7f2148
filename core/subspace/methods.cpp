#include "core/subspace/methods.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace loupe {

// Each is defined in the file of its name.
SubspaceMethod::MakeGraphs pcaGraphs, ldaGraphs, mfaGraphs, lppGraphs;

const std::vector<SubspaceMethod>& subspaceMethods() {
  static const std::vector<SubspaceMethod> methods = {
      {"pca", "PCA", pcaGraphs}, {"lda", "LDA", ldaGraphs},     {"mfa", "MFA", mfaGraphs},
      {"lpp", "LPP", lppGraphs}, {"pixels", "w/o DR", nullptr},
  };
  return methods;
}

const SubspaceMethod& findSubspaceMethod(std::string_view name) {
  std::vector<std::string> names;
  for (const SubspaceMethod& method : subspaceMethods()) {
    if (method.name == name) return method;
    names.emplace_back(method.name);
  }
  throw InputError(fmt::format(R"(subspace is "{}", but must be {})", name, listAlternatives(names)));
}

}  // namespace loupe
