#include "core/recovery/program/program_options.h"

namespace loupe {

Parameters parametersOf(ProgramOptions& options) {
  return {
      {{"block", "Block k", "The side of the blocks that move as one. Small blocks follow turns, but can warp a face.",
        "px", "T(x) = diag{(P ⊗ e) Nₓ}, a row of P for each k × k block"},
       options.block,
       {2, 16}},
      {{"neighborhood", "Neighbourhood ks",
        "The side of the window from which a pixel may be mixed. A larger one reaches further, but blurs the probe, "
        "and a blurred face fits anyone.",
        "px", "min ‖ε‖₁ with mean + W y + W♯ y♯ + ε = T(x), P e = e, P ≥ 0"},
       options.neighborhood,
       {1, 15, 2}},
      {{"passes", "Passes",
        "One solve sees about half of a large motion. Each further pass undoes the estimate and solves again."},
       options.passes,
       {1, 20}},
      {{"relaxed", "Allow P < 0",
        "Lets weights go negative, as the paper does in practice. It fits more, and less truly.", "",
        "P e = e, without P ≥ 0"},
       options.relaxed},
      {{"repeat-edge", "Repeat edge",
        "Takes the edge to go on beyond the image. The paper has zeros there, which push the outer blocks inwards and "
        "make the scale read too small."},
       options.repeatEdge},
      {{"solver", "Solver", "Both find the same optimum. GLPK is the exact reference, and takes seconds a probe."},
       options.solver,
       {{"structured", "Structured"}, {"glpk", "GLPK"}}},
      {{"occlusion-rule", "Occlusion by",
        "Which pixels count as occluded, to be replaced by x̂ before it is fitted again: none, those whose error passes "
        "a threshold, or a share with the largest errors."},
       options.occlusion,
       {{"none", "None"}, {"threshold", "Threshold"}, {"largest", "Largest errors"}}},
      {{"occlusion-threshold", "Threshold", "The error above which a pixel is occluded; black to white is 1.", "",
        "|ε| > threshold"},
       options.occlusionThreshold,
       {0.01, 1, 0.01}},
      {{"occlusion-share", "Occluded share",
        "The share of the pixels, with the largest errors, that count as occluded."},
       options.occlusionShare,
       {0, 0.9, 0.01}},
  };
}

}  // namespace loupe
