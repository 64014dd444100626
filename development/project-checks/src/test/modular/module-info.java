module com.example.modular {
    requires dev.fieldwise.server;
    requires java.net.http;
}
