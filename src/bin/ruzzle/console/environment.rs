//! What the environment's variables choose.

use anyhow::{Context, Result, ensure};
use ruzzle::internal::Kernel;
use ruzzle::internal::host::environment::variable;
use ruzzle::{Dictionary, Engine};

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

/// The default solver, on the chosen kernel.
#[cfg(feature = "fullscreen")]
pub fn solver(dictionary: &Dictionary) -> Result<Box<dyn ruzzle::Solver>> {
    Ok(kernel()?.solver(dictionary)?)
}
