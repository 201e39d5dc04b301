<template>
  <ProblemPage message="Something went wrong." />
</template>
