//! What the environment's variables choose.

use anyhow::{Context, Result, ensure};
use ruzzle::local::environment::variable;
use ruzzle::{Algorithm, Dictionary, Engine, Kernel, Solver};

pub fn kernel() -> Result<Kernel> {
    let Some(name) = variable("RUZZLE_KERNEL") else { return Ok(Kernel::best()) };
    let kernel: Kernel = name.to_string_lossy().parse().context("RUZZLE_KERNEL")?;
    ensure!(
        Kernel::supported().any(|supported| supported == kernel),
        "RUZZLE_KERNEL: this CPU cannot run {kernel}; unset the variable to use {}",
        Kernel::best()
    );
    Ok(kernel)
}

pub fn engine(dictionary: Dictionary) -> Result<Engine> {
    Ok(Engine::on_kernel(dictionary, kernel()?))
}

/// A solver, on the chosen kernel if the algorithm has kernels.
pub fn solver(algorithm: Algorithm, dictionary: &Dictionary) -> Result<Box<dyn Solver>> {
    let kernel = kernel()?;
    if algorithm == Algorithm::Fast {
        return Ok(kernel.solver(dictionary)?);
    }
    Ok(algorithm.solver(dictionary)?)
}
