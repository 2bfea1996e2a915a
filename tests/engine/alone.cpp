// Every object file of the engine is linked to this, without the host and its libraries.
int main() {}
