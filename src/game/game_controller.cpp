namespace wordring {
}
