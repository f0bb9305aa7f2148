#!/usr/bin/python3
"""Times OpenCV and scikit-learn on the work of recognition_benchmark's trainLda and matchPlainly.

Needs FACELOUPE_DATASETS, and Debian's python3-opencv and python3-sklearn.
"""

import os
import time
from pathlib import Path

import cv2
import numpy as np
import scipy.io
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from threadpoolctl import threadpool_info, threadpool_limits


def load(folder):
    """For each dataset: images, labels, and the number of principal components that Faceloupe keeps of it."""
    files = sorted(folder.glob("orl/*/*.pgm"))
    subjects = np.unique([file.parent.name for file in files], return_inverse=True)[1]
    yield "orl", np.array([cv2.imread(str(file), cv2.IMREAD_GRAYSCALE) for file in files]), subjects, 300
    mat = scipy.io.loadmat(folder / "mat/YaleB_32x32.mat")
    yield "yaleB", np.ascontiguousarray(mat["fea"].reshape(-1, 32, 32).astype(np.uint8)), mat["gnd"].ravel(), 256


def least_milliseconds(work, repeats):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(1e3 * (time.perf_counter() - start))
    return min(times)


def train_scikit_learn(images, labels, components, solver):
    rows = images.reshape(len(images), -1).astype(np.float32) / 255
    reduced = PCA(components, svd_solver=solver, random_state=0).fit_transform(rows)
    LinearDiscriminantAnalysis(solver="eigen", shrinkage=0.1).fit(reduced, labels).transform(reduced)


def main():
    print("BLAS kernels:", {pool.get("architecture") for pool in threadpool_info() if pool["user_api"] == "blas"})
    for name, images, labels, components in load(Path(os.environ["FACELOUPE_DATASETS"])):
        fisherfaces = cv2.face.FisherFaceRecognizer_create()
        for threads in (2, 1):
            cv2.setNumThreads(threads)
            with threadpool_limits(threads):
                scikit = min(
                    least_milliseconds(lambda: train_scikit_learn(images, labels, components, solver), 3)
                    for solver in ("full", "randomized")
                )
                opencv = least_milliseconds(lambda: fisherfaces.train(list(images), labels.astype(np.int32)), 1)
            print(f"{name}, {threads} threads: scikit-learn {scikit:.0f} ms, OpenCV {opencv:.0f} ms", flush=True)
        matching = least_milliseconds(lambda: [fisherfaces.predict(image) for image in images], 3) / len(images)
        print(f"{name}: OpenCV matches a probe in {1e3 * matching:.0f} us")


if __name__ == "__main__":
    main()
