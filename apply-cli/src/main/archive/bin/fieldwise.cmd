@echo off
rem Runs the fieldwise command. JAVA_HOME chooses the Java, and JAVA_OPTS passes options to it.
setlocal
set "FIELDWISE_JAVA=java"
if defined JAVA_HOME set "FIELDWISE_JAVA=%JAVA_HOME%\bin\java.exe"

rem A short command is over before the optimising compiler pays off.
set "FIELDWISE_TUNING=-XX:TieredStopAtLevel=1"
if "%~1"=="batch" set "FIELDWISE_TUNING="
if "%~1"=="serve" set "FIELDWISE_TUNING="

"%FIELDWISE_JAVA%" -XX:+UseSerialGC %FIELDWISE_TUNING% %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.fieldwise.cli.Main %*
exit /b %ERRORLEVEL%
